import { latinDigits } from '@tillroll/shared';

/** Letters that people type for one another, and that Unicode does not take apart. */
const alike: Record<string, string> = {
  ...{ ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i', ς: 'σ' },
  ...{ ة: 'ه', ى: 'ي', ی: 'ي', ک: 'ك', ٱ: 'ا', ـ: '' },
};

const toHiragana = (katakana: string) => String.fromCharCode(katakana.charCodeAt(0) - 0x60);

/** What a search compares: lower case, without accents. */
export const searchable = (text: string) =>
  latinDigits(text)
    .normalize('NFKD')
    .replaceAll(/\p{M}/gu, '')
    .toLowerCase()
    .replaceAll(/[^ -~]/g, (letter) => alike[letter] ?? letter)
    .replaceAll(/[ァ-ヶ]/g, toHiragana)
    .normalize('NFC');

export const searchedWords = (query: string) => searchable(query).split(/\s+/).filter(Boolean);
