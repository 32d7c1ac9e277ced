--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: drizzle; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA drizzle;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: __drizzle_migrations; Type: TABLE; Schema: drizzle; Owner: -
--

CREATE TABLE drizzle.__drizzle_migrations (
    id integer NOT NULL,
    hash text NOT NULL,
    created_at bigint,
    name text,
    applied_at timestamp with time zone DEFAULT now()
);


--
-- Name: __drizzle_migrations_id_seq; Type: SEQUENCE; Schema: drizzle; Owner: -
--

CREATE SEQUENCE drizzle.__drizzle_migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: __drizzle_migrations_id_seq; Type: SEQUENCE OWNED BY; Schema: drizzle; Owner: -
--

ALTER SEQUENCE drizzle.__drizzle_migrations_id_seq OWNED BY drizzle.__drizzle_migrations.id;


--
-- Name: adjustments; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.adjustments (
    id text NOT NULL,
    charge_id text NOT NULL,
    kind text NOT NULL,
    amount bigint NOT NULL,
    currency text NOT NULL,
    reference text,
    day date NOT NULL,
    created_at bigint NOT NULL
);


--
-- Name: approvals; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.approvals (
    hash text NOT NULL,
    held json,
    ended json,
    person text,
    for_staff boolean DEFAULT false NOT NULL,
    created_at bigint NOT NULL
);


--
-- Name: assistant_turns; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.assistant_turns (
    id text NOT NULL,
    person text NOT NULL,
    by_staff boolean NOT NULL,
    message integer,
    question text NOT NULL,
    transcript text[] NOT NULL,
    tokens integer DEFAULT 0 NOT NULL,
    status text DEFAULT 'working'::text NOT NULL,
    answer text,
    created_at bigint NOT NULL
);


--
-- Name: attention; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.attention (
    id integer NOT NULL,
    kind text NOT NULL,
    order_id text,
    about text NOT NULL,
    facts jsonb NOT NULL,
    actions jsonb NOT NULL,
    created_at bigint NOT NULL,
    settled_at bigint
);


--
-- Name: attention_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.attention ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.attention_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: backup_state; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.backup_state (
    "only" integer DEFAULT 1 NOT NULL,
    state jsonb NOT NULL
);


--
-- Name: bills; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.bills (
    order_id text NOT NULL,
    customer text NOT NULL,
    amount bigint NOT NULL,
    currency text NOT NULL,
    status text NOT NULL
);


--
-- Name: broadcasts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.broadcasts (
    id text NOT NULL,
    author text NOT NULL,
    texts jsonb NOT NULL,
    status text NOT NULL,
    total integer NOT NULL,
    queued integer DEFAULT 0 NOT NULL,
    sent integer DEFAULT 0 NOT NULL,
    cursor text DEFAULT ''::text NOT NULL,
    created_at bigint NOT NULL
);


--
-- Name: carts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.carts (
    customer text NOT NULL,
    items jsonb NOT NULL,
    revision integer DEFAULT 0 NOT NULL,
    fulfilment text,
    zone text,
    slot bigint,
    coupon text,
    address text,
    postcode text,
    phone text,
    note text,
    company text,
    tax_id text
);


--
-- Name: category_order; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.category_order (
    name text NOT NULL,
    "position" integer NOT NULL
);


--
-- Name: category_titles; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.category_titles (
    name text NOT NULL,
    titles jsonb NOT NULL,
    terms text NOT NULL
);


--
-- Name: charges; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.charges (
    id text NOT NULL,
    order_id text NOT NULL,
    method text NOT NULL,
    reference text NOT NULL,
    amount bigint NOT NULL,
    currency text NOT NULL,
    test boolean NOT NULL,
    surplus text,
    created_at bigint NOT NULL,
    fee bigint,
    fee_currency text,
    fee_check_at bigint
);


--
-- Name: chat_cards; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.chat_cards (
    chat text NOT NULL,
    name text NOT NULL,
    message integer NOT NULL,
    moved_at bigint NOT NULL
);


--
-- Name: conversations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.conversations (
    id text NOT NULL,
    customer text NOT NULL,
    status text NOT NULL,
    last_message integer NOT NULL
);


--
-- Name: coupon_uses; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.coupon_uses (
    order_id text NOT NULL,
    code text NOT NULL,
    customer text NOT NULL
);


--
-- Name: coupons; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.coupons (
    code text NOT NULL,
    discount jsonb NOT NULL,
    starts_at bigint,
    ends_at bigint,
    use_limit integer,
    limit_per_customer integer
);


--
-- Name: customers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.customers (
    id text NOT NULL,
    number integer NOT NULL,
    role text DEFAULT 'customer'::text NOT NULL,
    language text NOT NULL,
    telegram text NOT NULL,
    name text NOT NULL,
    reachable boolean DEFAULT true NOT NULL,
    cart_message integer,
    blocked boolean DEFAULT false NOT NULL,
    created_at bigint NOT NULL,
    erased_at bigint
);


--
-- Name: customers_number_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.customers ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.customers_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: desktop_links; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.desktop_links (
    customer text NOT NULL,
    hash text NOT NULL,
    expires_at bigint NOT NULL
);


--
-- Name: disputes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.disputes (
    id text NOT NULL,
    order_id text NOT NULL,
    charge_id text NOT NULL,
    amount bigint NOT NULL,
    stage text NOT NULL,
    due_by bigint,
    seen_at bigint NOT NULL
);


--
-- Name: document_counters; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.document_counters (
    series text NOT NULL,
    last integer NOT NULL
);


--
-- Name: documents; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.documents (
    series text NOT NULL,
    serial integer NOT NULL,
    number text NOT NULL,
    order_id text NOT NULL,
    subject text NOT NULL,
    day date NOT NULL,
    snapshot jsonb NOT NULL
);


--
-- Name: erasures; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.erasures (
    customer text NOT NULL,
    due_at bigint NOT NULL
);


--
-- Name: files; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.files (
    hash text NOT NULL,
    bytes bytea NOT NULL
);


--
-- Name: flow_messages; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.flow_messages (
    id integer NOT NULL,
    flow text NOT NULL,
    customer text,
    content json NOT NULL,
    question json,
    session text,
    answer json,
    closes_at bigint NOT NULL
);


--
-- Name: flow_messages_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.flow_messages ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.flow_messages_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: flow_usage; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.flow_usage (
    person text NOT NULL,
    flow text NOT NULL,
    kind text NOT NULL,
    until bigint NOT NULL,
    used integer NOT NULL
);


--
-- Name: flows; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.flows (
    hash text NOT NULL,
    created_at bigint NOT NULL,
    flow json NOT NULL
);


--
-- Name: import_file_parts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.import_file_parts (
    id text NOT NULL,
    "position" integer NOT NULL,
    bytes bytea NOT NULL
);


--
-- Name: import_staged_chunks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.import_staged_chunks (
    id text NOT NULL,
    "position" integer NOT NULL,
    hash text NOT NULL,
    products text NOT NULL
);


--
-- Name: imports; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.imports (
    id text NOT NULL,
    name text NOT NULL,
    folder text,
    dry_run boolean NOT NULL,
    status text NOT NULL,
    options jsonb NOT NULL,
    chunks integer,
    staged integer DEFAULT 0 NOT NULL,
    hash text,
    summary jsonb,
    problems jsonb,
    changes jsonb,
    touched_at bigint NOT NULL
);


--
-- Name: inbox; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.inbox (
    source text NOT NULL,
    message json,
    due_at bigint
);


--
-- Name: installation; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.installation (
    "only" integer DEFAULT 1 NOT NULL,
    id text NOT NULL,
    demo boolean NOT NULL,
    key_check text NOT NULL,
    created_at bigint NOT NULL,
    bot text,
    stripe text
);


--
-- Name: invitations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.invitations (
    id integer NOT NULL,
    hash text NOT NULL,
    role text NOT NULL,
    maker text NOT NULL,
    expires_at bigint NOT NULL
);


--
-- Name: invitations_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.invitations ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.invitations_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: journal; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.journal (
    session text NOT NULL,
    seq integer NOT NULL,
    entry json NOT NULL,
    hash text NOT NULL
);


--
-- Name: kept_blocks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.kept_blocks (
    hash text NOT NULL,
    expires_at bigint NOT NULL
);


--
-- Name: kept_buyers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.kept_buyers (
    subject text NOT NULL,
    expires_at bigint NOT NULL
);


--
-- Name: keys; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.keys (
    variant_id integer NOT NULL,
    hash text NOT NULL,
    secret text NOT NULL,
    order_id text,
    shown boolean DEFAULT false NOT NULL
);


--
-- Name: mcp_tokens; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.mcp_tokens (
    id integer NOT NULL,
    hash text NOT NULL,
    name text NOT NULL,
    person text NOT NULL,
    role text NOT NULL,
    created_at bigint NOT NULL
);


--
-- Name: mcp_tokens_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.mcp_tokens ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.mcp_tokens_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: model_usage; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.model_usage (
    day text NOT NULL,
    payer text NOT NULL,
    requests integer NOT NULL
);


--
-- Name: notices; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.notices (
    id bigint NOT NULL,
    lane text NOT NULL,
    bulk boolean DEFAULT false NOT NULL,
    due_at bigint NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    notice jsonb NOT NULL
);


--
-- Name: notices_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.notices ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.notices_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: offers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.offers (
    id text NOT NULL,
    customer text NOT NULL,
    currency text NOT NULL,
    priced jsonb NOT NULL,
    note text,
    expires_at bigint NOT NULL,
    "order" text
);


--
-- Name: opt_outs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.opt_outs (
    customer text NOT NULL
);


--
-- Name: orders; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.orders (
    id text NOT NULL,
    number integer NOT NULL,
    customer text NOT NULL,
    status text NOT NULL,
    ending text,
    fulfilment text NOT NULL,
    method text NOT NULL,
    currency text NOT NULL,
    priced jsonb NOT NULL,
    units jsonb NOT NULL,
    coupon text,
    zone text,
    name text,
    address text,
    postcode text,
    phone text,
    note text,
    company text,
    tax_id text,
    tracking text,
    test boolean DEFAULT false NOT NULL,
    created_at bigint NOT NULL,
    expires_at bigint NOT NULL,
    paid_at bigint,
    pickup_at bigint,
    confirmed_at bigint,
    reminded_at bigint
);


--
-- Name: orders_number_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.orders ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.orders_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: own_flows; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.own_flows (
    name text NOT NULL,
    approved json,
    pending json,
    running boolean DEFAULT false NOT NULL,
    secret text NOT NULL,
    clock text,
    problem text,
    problem_at bigint
);


--
-- Name: payments; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.payments (
    id text NOT NULL,
    order_id text NOT NULL,
    sale jsonb NOT NULL,
    test boolean NOT NULL,
    status text NOT NULL,
    stopped boolean DEFAULT false NOT NULL,
    reference text,
    url text,
    problem text,
    approved_at bigint,
    check_at bigint
);


--
-- Name: picture_downloads; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.picture_downloads (
    url text NOT NULL,
    picture text,
    due_at bigint,
    failures integer DEFAULT 0 NOT NULL
);


--
-- Name: pictures; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.pictures (
    id text NOT NULL,
    large bytea NOT NULL,
    small bytea NOT NULL
);


--
-- Name: policies; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.policies (
    hash text NOT NULL,
    created_at bigint NOT NULL,
    policy json NOT NULL
);


--
-- Name: policy_versions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.policy_versions (
    version integer NOT NULL,
    policy json NOT NULL,
    author text NOT NULL,
    created_at bigint NOT NULL
);


--
-- Name: product_sums; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.product_sums (
    span text NOT NULL,
    day date NOT NULL,
    series text NOT NULL,
    currency text NOT NULL,
    product_id integer NOT NULL,
    sold integer NOT NULL,
    sales bigint NOT NULL,
    returned integer NOT NULL,
    refunds bigint NOT NULL
);


--
-- Name: products; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.products (
    id integer NOT NULL,
    handle text NOT NULL,
    title text NOT NULL,
    description text NOT NULL,
    category text,
    hidden boolean NOT NULL,
    options jsonb NOT NULL,
    pictures jsonb NOT NULL,
    tax_rate integer,
    extras jsonb DEFAULT '[]'::jsonb NOT NULL,
    translations jsonb DEFAULT '{}'::jsonb NOT NULL,
    search text NOT NULL,
    terms tsvector GENERATED ALWAYS AS (array_to_tsvector(array_remove(string_to_array(search, ' '::text), ''::text))) STORED,
    saves integer DEFAULT 0 NOT NULL,
    removed boolean DEFAULT false NOT NULL
);


--
-- Name: products_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.products ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.products_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: refunds; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.refunds (
    id text NOT NULL,
    order_id text NOT NULL,
    charge_id text NOT NULL,
    amount bigint NOT NULL,
    priced jsonb,
    status text NOT NULL,
    by_hand boolean NOT NULL,
    reference text,
    reason text,
    created_at bigint NOT NULL
);


--
-- Name: report_parts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.report_parts (
    id text NOT NULL,
    "position" integer NOT NULL,
    bytes bytea NOT NULL
);


--
-- Name: report_schedules; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.report_schedules (
    id text NOT NULL,
    person text NOT NULL,
    kind text NOT NULL,
    every text NOT NULL,
    format text NOT NULL,
    next_day date NOT NULL
);


--
-- Name: reports; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.reports (
    id text NOT NULL,
    person text NOT NULL,
    kind text NOT NULL,
    format text NOT NULL,
    from_day date NOT NULL,
    to_day date NOT NULL,
    language text NOT NULL,
    to_chat boolean NOT NULL,
    status text NOT NULL,
    progress integer DEFAULT 0 NOT NULL,
    problem jsonb,
    size integer,
    created_at bigint NOT NULL
);


--
-- Name: sales_sums; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sales_sums (
    day date NOT NULL,
    series text NOT NULL,
    currency text NOT NULL,
    method text NOT NULL,
    documents integer NOT NULL,
    orders integer NOT NULL,
    gross bigint NOT NULL,
    discounts bigint NOT NULL,
    delivery bigint NOT NULL,
    tax_added bigint NOT NULL,
    sales bigint NOT NULL,
    refunds bigint NOT NULL,
    tax bigint NOT NULL
);


--
-- Name: sealed_heads; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sealed_heads (
    seal integer NOT NULL,
    bucket smallint NOT NULL,
    session text NOT NULL,
    seq integer NOT NULL,
    head text NOT NULL
);


--
-- Name: seals; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.seals (
    number integer NOT NULL,
    statement json NOT NULL,
    signature text NOT NULL
);


--
-- Name: search_words; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.search_words (
    word text NOT NULL
);


--
-- Name: seen_updates; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.seen_updates (
    id bigint NOT NULL,
    seen_at bigint NOT NULL
);


--
-- Name: sessions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sessions (
    id text NOT NULL,
    flow text NOT NULL,
    seq integer NOT NULL,
    head text NOT NULL,
    status text NOT NULL,
    state json NOT NULL,
    due_at bigint,
    lease_until bigint NOT NULL,
    started_at bigint NOT NULL,
    phase text GENERATED ALWAYS AS (
CASE
    WHEN (status = ANY (ARRAY['parked'::text, 'ended'::text])) THEN status
    ELSE 'open'::text
END) STORED NOT NULL
)
WITH (fillfactor='60');


--
-- Name: settings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.settings (
    "only" integer DEFAULT 1 NOT NULL,
    chosen jsonb NOT NULL
);


--
-- Name: sign_ins; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sign_ins (
    hash text NOT NULL,
    customer text NOT NULL,
    desktop boolean DEFAULT false NOT NULL,
    expires_at bigint NOT NULL
);


--
-- Name: slot_places; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.slot_places (
    order_id text NOT NULL,
    at bigint NOT NULL
);


--
-- Name: staff_group; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.staff_group (
    "only" integer DEFAULT 1 NOT NULL,
    chat_id bigint NOT NULL,
    title text NOT NULL,
    reachable boolean NOT NULL
);


--
-- Name: supplements; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.supplements (
    name text NOT NULL,
    revision integer NOT NULL,
    supplement json NOT NULL
);


--
-- Name: support_messages; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.support_messages (
    id integer NOT NULL,
    key text NOT NULL,
    conversation text NOT NULL,
    from_staff boolean NOT NULL,
    text text NOT NULL,
    order_id text,
    created_at bigint NOT NULL
);


--
-- Name: support_messages_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.support_messages ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.support_messages_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: sweeps; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sweeps (
    provider text NOT NULL,
    "position" bigint NOT NULL
);


--
-- Name: tax_sums; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tax_sums (
    day date NOT NULL,
    series text NOT NULL,
    currency text NOT NULL,
    rate integer NOT NULL,
    net bigint NOT NULL,
    tax bigint NOT NULL
);


--
-- Name: updates; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.updates (
    id bigint NOT NULL,
    lane text NOT NULL,
    bulk boolean DEFAULT false NOT NULL,
    due_at bigint NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    sealed bytea NOT NULL
);


--
-- Name: updates_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.updates ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.updates_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: variants; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.variants (
    id integer NOT NULL,
    product_id integer NOT NULL,
    "position" integer NOT NULL,
    option_values jsonb NOT NULL,
    sku text,
    price bigint NOT NULL,
    compare_at bigint,
    stock integer,
    held integer DEFAULT 0 NOT NULL,
    oversell boolean NOT NULL,
    sold_out boolean DEFAULT false NOT NULL,
    picture text,
    digital jsonb,
    archived boolean DEFAULT false NOT NULL,
    CONSTRAINT variants_held CHECK ((held >= 0))
);


--
-- Name: variants_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.variants ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.variants_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: vault_keys; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.vault_keys (
    subject text NOT NULL,
    key bytea
);


--
-- Name: vault_lookups; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.vault_lookups (
    hash bytea NOT NULL,
    subject text NOT NULL
);


--
-- Name: vault_terms; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.vault_terms (
    hash text NOT NULL,
    subject text NOT NULL
);


--
-- Name: vault_values; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.vault_values (
    reference text NOT NULL,
    subject text NOT NULL,
    value bytea NOT NULL
);


--
-- Name: wordings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.wordings (
    language text NOT NULL,
    key text NOT NULL,
    text text NOT NULL
);


--
-- Name: __drizzle_migrations id; Type: DEFAULT; Schema: drizzle; Owner: -
--

ALTER TABLE ONLY drizzle.__drizzle_migrations ALTER COLUMN id SET DEFAULT nextval('drizzle.__drizzle_migrations_id_seq'::regclass);


--
-- Data for Name: __drizzle_migrations; Type: TABLE DATA; Schema: drizzle; Owner: -
--

COPY drizzle.__drizzle_migrations (id, hash, created_at, name, applied_at) FROM stdin;
1	9891494dadbe7a5d1ffdbf2b5031e0154f052f9e281748049ea38f3d693abe32	1798848000000	20270102000000_start	2027-01-02 12:52:38.878305+00
\.


--
-- Data for Name: adjustments; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.adjustments (id, charge_id, kind, amount, currency, reference, day, created_at) FROM stdin;
\.


--
-- Data for Name: approvals; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.approvals (hash, held, ended, person, for_staff, created_at) FROM stdin;
zzSb_TUawuJFzBZSA6uteQQ08z_D0pbM2SJzXnvVkW0	{"session":"call.refund.request:382c1eb2e902eda2037e.18d582d048c0e34ab190","request":{"tool":"refund.request","args":{"order":"382c1eb2e902eda2037e","reason":"vault:_0JfI6FyCFOmk7v-cghR0g","restock":false,"what":{"amount":700}},"actor":{"role":"manager","id":"2b9d940b-ae61-460e-a8e2-664c9d27fdba"},"origins":["staff"]},"context":{"amount":700,"currency":"USD","order":"382c1eb2e902eda2037e","refundable":1000,"standing":{"role":"manager","waived":false},"total":700},"awaits":"approval","person":{"role":"manager","id":"2b9d940b-ae61-460e-a8e2-664c9d27fdba"},"rule":"second-person-for-refunds","until":1767700810932}	\N	2b9d940b-ae61-460e-a8e2-664c9d27fdba	t	1767614410957
\.


--
-- Data for Name: assistant_turns; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.assistant_turns (id, person, by_staff, message, question, transcript, tokens, status, answer, created_at) FROM stdin;
\.


--
-- Data for Name: attention; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.attention (id, kind, order_id, about, facts, actions, created_at, settled_at) FROM stdin;
\.


--
-- Data for Name: backup_state; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.backup_state ("only", state) FROM stdin;
\.


--
-- Data for Name: bills; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.bills (order_id, customer, amount, currency, status) FROM stdin;
68cf8e7279f44bd6cf47	187c13f7-216b-44eb-8e8d-56f7184026e3	1000	USD	paid
d7638f34805b8f9a7daa	187c13f7-216b-44eb-8e8d-56f7184026e3	1000	USD	paid
382c1eb2e902eda2037e	187c13f7-216b-44eb-8e8d-56f7184026e3	1000	USD	paid
061195d14d7f5b9e0d35	187c13f7-216b-44eb-8e8d-56f7184026e3	1000	USD	open
82bf70ded6484f3abc0e	187c13f7-216b-44eb-8e8d-56f7184026e3	50	XTR	open
\.


--
-- Data for Name: broadcasts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.broadcasts (id, author, texts, status, total, queued, sent, cursor, created_at) FROM stdin;
\.


--
-- Data for Name: carts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.carts (customer, items, revision, fulfilment, zone, slot, coupon, address, postcode, phone, note, company, tax_id) FROM stdin;
187c13f7-216b-44eb-8e8d-56f7184026e3	[]	10	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
\.


--
-- Data for Name: category_order; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.category_order (name, "position") FROM stdin;
\.


--
-- Data for Name: category_titles; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.category_titles (name, titles, terms) FROM stdin;
\.


--
-- Data for Name: charges; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.charges (id, order_id, method, reference, amount, currency, test, surplus, created_at, fee, fee_currency, fee_check_at) FROM stdin;
stripe:pi_ec3d198d2f389ded6d10f1d7	68cf8e7279f44bd6cf47	stripe	pi_ec3d198d2f389ded6d10f1d7	1000	USD	f	\N	1767614407025	\N	\N	1767614407025
stripe:pi_b7365607876ffe2a44c3187b	d7638f34805b8f9a7daa	stripe	pi_b7365607876ffe2a44c3187b	1000	USD	f	\N	1767614408984	\N	\N	1767614408984
stripe:pi_ba93437e2e60699d287fcb24	382c1eb2e902eda2037e	stripe	pi_ba93437e2e60699d287fcb24	1000	USD	f	\N	1767614410659	\N	\N	1767614410659
\.


--
-- Data for Name: chat_cards; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.chat_cards (chat, name, message, moved_at) FROM stdin;
187c13f7-216b-44eb-8e8d-56f7184026e3	order 68cf8e7279f44bd6cf47	2	1767614405560
79cfc0da-2fe1-42df-95d3-4e4bf60b635a	ticket 68cf8e7279f44bd6cf47	4	1767614407286
2b9d940b-ae61-460e-a8e2-664c9d27fdba	ticket 68cf8e7279f44bd6cf47	2	1767614407286
187c13f7-216b-44eb-8e8d-56f7184026e3	order d7638f34805b8f9a7daa	5	1767614408725
2b9d940b-ae61-460e-a8e2-664c9d27fdba	ticket d7638f34805b8f9a7daa	3	1767614409038
79cfc0da-2fe1-42df-95d3-4e4bf60b635a	ticket d7638f34805b8f9a7daa	5	1767614409044
187c13f7-216b-44eb-8e8d-56f7184026e3	order 382c1eb2e902eda2037e	8	1767614409188
79cfc0da-2fe1-42df-95d3-4e4bf60b635a	ticket 382c1eb2e902eda2037e	6	1767614410755
2b9d940b-ae61-460e-a8e2-664c9d27fdba	ticket 382c1eb2e902eda2037e	4	1767614410771
187c13f7-216b-44eb-8e8d-56f7184026e3	order 061195d14d7f5b9e0d35	13	1767614413684
187c13f7-216b-44eb-8e8d-56f7184026e3	order 82bf70ded6484f3abc0e	14	1767614414689
\.


--
-- Data for Name: conversations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.conversations (id, customer, status, last_message) FROM stdin;
\.


--
-- Data for Name: coupon_uses; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.coupon_uses (order_id, code, customer) FROM stdin;
\.


--
-- Data for Name: coupons; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.coupons (code, discount, starts_at, ends_at, use_limit, limit_per_customer) FROM stdin;
\.


--
-- Data for Name: customers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.customers (id, number, role, language, telegram, name, reachable, cart_message, blocked, created_at, erased_at) FROM stdin;
79cfc0da-2fe1-42df-95d3-4e4bf60b635a	1	owner	en	vault:q3BFs78BLn9CnETTFLjE-w	vault:lbB98bB9Zfd-eFtRo0CObQ	t	\N	f	1767614404189	\N
187c13f7-216b-44eb-8e8d-56f7184026e3	2	customer	en	vault:DtQ9u4ZFrxY92ntgfmrUrA	vault:C6DeoU4qPxq4sAVoN2xHNw	t	\N	f	1767614404974	\N
2b9d940b-ae61-460e-a8e2-664c9d27fdba	3	manager	ru	vault:xHGq-Qm3ExwCcwPj6mK5qg	vault:Oc0fb-yq51o0JNKngQMW4A	t	\N	f	1767614404994	\N
\.


--
-- Data for Name: desktop_links; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.desktop_links (customer, hash, expires_at) FROM stdin;
\.


--
-- Data for Name: disputes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.disputes (id, order_id, charge_id, amount, stage, due_by, seen_at) FROM stdin;
\.


--
-- Data for Name: document_counters; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.document_counters (series, last) FROM stdin;
R	3
C	1
\.


--
-- Data for Name: documents; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.documents (series, serial, number, order_id, subject, day, snapshot) FROM stdin;
R	1	R-000001	68cf8e7279f44bd6cf47	payment	2026-01-05	{"kind": "receipt", "note": null, "test": false, "buyer": {"name": "vault:C6DeoU4qPxq4sAVoN2xHNw", "taxId": null, "company": null}, "lines": [{"title": "Mug", "amount": 1000, "detail": null, "quantity": 1, "unitPrice": 1000}], "taxes": [{"net": 1000, "tax": 0, "rate": 0}], "total": 1000, "coupon": null, "method": "stripe", "number": "R-000001", "reason": null, "seller": {"logo": null, "name": "Tillroll", "taxId": null, "address": null, "contact": null, "legalName": null}, "corrects": null, "currency": "USD", "delivery": null, "discount": 0, "issuedAt": 1767614407132, "subtotal": 1000, "timezone": "UTC", "reference": "pi_ec3d198d2f389ded6d10f1d7", "fulfilment": "pickup", "orderNumber": 1, "taxIncluded": true}
R	2	R-000002	d7638f34805b8f9a7daa	payment	2026-01-05	{"kind": "receipt", "note": null, "test": false, "buyer": {"name": "vault:C6DeoU4qPxq4sAVoN2xHNw", "taxId": null, "company": null}, "lines": [{"title": "Mug", "amount": 1000, "detail": null, "quantity": 1, "unitPrice": 1000}], "taxes": [{"net": 1000, "tax": 0, "rate": 0}], "total": 1000, "coupon": null, "method": "stripe", "number": "R-000002", "reason": null, "seller": {"logo": null, "name": "Tillroll", "taxId": null, "address": null, "contact": null, "legalName": null}, "corrects": null, "currency": "USD", "delivery": null, "discount": 0, "issuedAt": 1767614408998, "subtotal": 1000, "timezone": "UTC", "reference": "pi_b7365607876ffe2a44c3187b", "fulfilment": "pickup", "orderNumber": 2, "taxIncluded": true}
R	3	R-000003	382c1eb2e902eda2037e	payment	2026-01-05	{"kind": "receipt", "note": null, "test": false, "buyer": {"name": "vault:C6DeoU4qPxq4sAVoN2xHNw", "taxId": null, "company": null}, "lines": [{"title": "Mug", "amount": 1000, "detail": null, "quantity": 1, "unitPrice": 1000}], "taxes": [{"net": 1000, "tax": 0, "rate": 0}], "total": 1000, "coupon": null, "method": "stripe", "number": "R-000003", "reason": null, "seller": {"logo": null, "name": "Tillroll", "taxId": null, "address": null, "contact": null, "legalName": null}, "corrects": null, "currency": "USD", "delivery": null, "discount": 0, "issuedAt": 1767614410692, "subtotal": 1000, "timezone": "UTC", "reference": "pi_ba93437e2e60699d287fcb24", "fulfilment": "pickup", "orderNumber": 3, "taxIncluded": true}
C	1	C-000001	d7638f34805b8f9a7daa	d7638f34805b8f9a7daa.r1 succeeded	2026-01-05	{"kind": "credit_note", "note": null, "test": false, "buyer": {"name": "vault:C6DeoU4qPxq4sAVoN2xHNw", "taxId": null, "company": null}, "lines": [{"title": "Mug", "amount": 300, "detail": null, "quantity": 0, "unitPrice": 300}], "taxes": [{"net": 300, "tax": 0, "rate": 0}], "total": 300, "coupon": null, "method": "stripe", "number": "C-000001", "reason": "vault:2WbJjkuT9EXR_cMxNbGfuw", "seller": {"logo": null, "name": "Tillroll", "taxId": null, "address": null, "contact": null, "legalName": null}, "corrects": "R-000002", "currency": "USD", "delivery": null, "discount": 0, "issuedAt": 1767614410866, "subtotal": 300, "timezone": "UTC", "reference": "re_d6d5757ebaa31492e2244a27", "fulfilment": "pickup", "orderNumber": 2, "taxIncluded": true}
\.


--
-- Data for Name: erasures; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.erasures (customer, due_at) FROM stdin;
\.


--
-- Data for Name: files; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.files (hash, bytes) FROM stdin;
\.


--
-- Data for Name: flow_messages; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.flow_messages (id, flow, customer, content, question, session, answer, closes_at) FROM stdin;
\.


--
-- Data for Name: flow_usage; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.flow_usage (person, flow, kind, until, used) FROM stdin;
\.


--
-- Data for Name: flows; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.flows (hash, created_at, flow) FROM stdin;
-AHAd2UZFupak03ngis6wzqEF2wOM6ywihvz0aSQyQE	1767614402817	{"name":"call.report.make","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"size":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"hash":{"type":"string"}},"required":["size","hash"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"report.make","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
-JUae97oh2AhtgWdEw4zcrzQ-V22rQnFsXD3aozjpSc	1767614402817	{"name":"call.customer.setBlocked","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"},"blocked":{"type":"boolean"}},"required":["id","blocked"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"customer.setBlocked","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
0hYxVKTdpe_yz_AkOYxQ6Omohshak0b6DuA7TH4PQgo	1767614402817	{"name":"support","input":{"type":"object","properties":{"id":{"type":"string"},"customer":{"type":"string"}},"required":["id","customer"],"additionalProperties":false},"fields":{"key":{"type":"string"},"text":{"type":"string","minLength":1,"maxLength":3000,"personal":true},"order":{"type":["string","null"]}},"events":{"erased":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}},"write":{"kind":"command","schema":{"type":"object","properties":{"key":{"type":"string"},"text":{"type":"string","minLength":1,"maxLength":3000,"personal":true},"order":{"type":["string","null"]}},"required":["key","text","order"],"additionalProperties":false}},"reply":{"kind":"command","schema":{"type":"object","properties":{"key":{"type":"string"},"text":{"type":"string","minLength":1,"maxLength":3000,"personal":true}},"required":["key","text"],"additionalProperties":false}},"close":{"kind":"command","schema":{"type":"object","properties":{},"additionalProperties":false}}},"budget":{"steps":null,"ms":null},"start":"open","states":{"open":{"wait":{"write":{"set":{"key":"event.key","text":"event.text","order":"event.order"},"to":"tellingStaff"},"reply":{"set":{"key":"event.key","text":"event.text","order":"null"},"to":"tellingCustomer"},"close":"closing","erased":"closing"}},"tellingStaff":{"call":{"tool":"support.write","args":{"conversation":"id","customer":"customer","key":"key","text":"text","order":"order"}},"next":"open","refused":"open"},"tellingCustomer":{"call":{"tool":"support.reply","args":{"conversation":"id","customer":"customer","key":"key","text":"text","order":"order"}},"next":"open"},"closing":{"call":{"tool":"support.close","args":{"conversation":"id","customer":"customer"}},"next":"closed"},"closed":{"end":"closed"}}}
1o8LcYZGQCyWlOAmj9cURrgBc2Y28XfgkljWzTCzXQE	1767614402817	{"name":"call.charge.recordByHand","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"},"method":{"type":"string","enum":["cash","transfer"]},"surplus":{"type":"boolean"}},"required":["order","method"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"charge.recordByHand","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
3HUgJamYy-in7z-hV93eDrnuU601aHuOBzp6zpP93_4	1767614402817	{"name":"call.privacy.resume","input":{"type":"object","properties":{"args":{"type":"object","properties":{"customer":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"}},"required":["customer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"privacy.resume","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
47VPKyoHrtK71hK6vT1_MtfrvWOf--iJ1gsnfbO4BH0	1767614402817	{"name":"call.flow.remove","input":{"type":"object","properties":{"args":{"type":"object","properties":{"name":{"type":"string","pattern":"^[a-z][a-z\\\\d-]{0,29}$"}},"required":["name"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"flow.remove","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
4JpaCzpRqUWtlliD8YYn0dJuehL6yC90FMNkNpu5H9U	1767614402817	{"name":"call.report.open","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"person":{"type":"string"},"wanted":{"type":"object","properties":{"kind":{"type":"string","enum":["sales","ledger","close","stock","documents"]},"format":{"type":"string","enum":["pdf","xlsx","csv","zip"]},"from":{"type":"string","format":"date","pattern":"^(?:(?:\\\\d\\\\d[2468][048]|\\\\d\\\\d[13579][26]|\\\\d\\\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\\\d|30)|(?:02)-(?:0[1-9]|1\\\\d|2[0-8])))$"},"to":{"type":"string","format":"date","pattern":"^(?:(?:\\\\d\\\\d[2468][048]|\\\\d\\\\d[13579][26]|\\\\d\\\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\\\d|30)|(?:02)-(?:0[1-9]|1\\\\d|2[0-8])))$"}},"required":["kind","format","from","to"],"additionalProperties":false},"language":{"type":"string"},"toChat":{"type":"boolean"}},"required":["id","person","wanted","language","toChat"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"report.open","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
4hxSkQ3rS_6YDuGeM7Z4ObuGWCbUquXni9R4xuyLnVo	1767614402817	{"name":"call.broadcast.subscribe","input":{"type":"object","properties":{"args":{"type":"object","properties":{"customer":{"type":"string"},"subscribed":{"type":"boolean"}},"required":["customer","subscribed"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"broadcast.subscribe","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
4jgAbcUjQPEqpeLWRDrpaiZKYudqKNhPx_JZky8tqzI	1767614402817	{"name":"call.order.close","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string"},"ending":{"type":"string","enum":["expired","cancelled","payment_failed","refunded","unaccepted"]}},"required":["order","ending"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"order.close","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
4mhLtMR1N5VTqroFn_3UHdK_vMNOqTQS7hXPYpMvILU	1767614402817	{"name":"call.flow.strike","input":{"type":"object","properties":{"args":{"type":"object","properties":{"name":{"type":"string"},"id":{"type":"string"},"since":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["name","id","since"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"on":{"type":"boolean"},"at":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["on","at"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"flow.strike","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
5EigQzmht50Lf_QIKzteHhGhvDMjoWLSOnk9EHXMkbI	1767614402817	{"name":"call.flow.review","input":{"type":"object","properties":{"args":{"type":"object","properties":{"name":{"type":"string","pattern":"^[a-z][a-z\\\\d-]{0,29}$"},"hash":{"type":"string","maxLength":64},"approve":{"type":"boolean"}},"required":["name","hash","approve"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"flow.review","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
5Ud_VwzkSQ6JMkqt9aAQ3FxcdTh0Iel6Qjk39GMwHh4	1767614402817	{"name":"call.customer.rewordMenus","input":{"type":"object","properties":{"args":{"type":"object","properties":{"language":{"type":"string"},"after":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["language","after"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"after":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"done":{"type":"boolean"}},"required":["after","done"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"customer.rewordMenus","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
6kP_RjAomsUkb-msvQTw6jQ-IO7bzWWdM4jJyQXMOEc	1767614402817	{"name":"call.order.book","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string"}},"required":["order"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"string","enum":["awaiting_payment","processing","confirmed","preparing","ready","shipped","done","expired","cancelled"]}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"order.book","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
7rxWM1_6gkQ3OJ011YfqBQuA8cQbQla8B5zv0rB8dA8	1767614402817	{"name":"call.payment.offer","input":{"type":"object","properties":{"args":{"type":"object","properties":{"payment":{"type":"string"},"method":{"type":"string","enum":["stripe","telegram","stars","cash","transfer"]},"title":{"type":"string"},"description":{"type":"string"},"amount":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"},"language":{"type":"string"},"since":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"expiresAt":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["payment","method","title","description","amount","currency","language","since","expiresAt"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"reference":{"type":["string","null"]},"url":{"type":["string","null"]}},"required":["reference","url"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"payment.offer","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
8eKRhpnAHJbiySv34zpeWL5jGLoDkkf919cGK8yamz8	1767614402817	{"name":"call.payment.start","input":{"type":"object","properties":{"args":{"type":"object","properties":{"payment":{"type":"string"}},"required":["payment"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"payment.start","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
8icDdtJz9ory1A2UUTWlM46NKVFFzst8HQMhEpKwBrA	1767614402817	{"name":"call.token.make","input":{"type":"object","properties":{"args":{"type":"object","properties":{"name":{"type":"string","minLength":1,"maxLength":60,"personal":true},"role":{"type":"string","enum":["customer","staff","manager","accountant","owner"]},"person":{"type":"string"},"hash":{"type":"string"}},"required":["name","role","person","hash"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"token.make","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
AS3oL_qe-Ploc15IG4-nL7dvIPthYrQmEo32ssV95HU	1767614402817	{"name":"call.broadcast.open","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"author":{"type":"string"},"texts":{"type":"array","items":{"type":"object","properties":{"language":{"type":"string"},"text":{"type":"string","reference":true}},"required":["language","text"],"additionalProperties":false}},"preview":{"type":"boolean"}},"required":["id","author","texts","preview"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"done":{"type":"boolean"},"pauseMs":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["done","pauseMs"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"broadcast.open","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
AWkZH_42DiNEzG7WZ8n-aBSfNZgx0vishpJKmpnu2sk	1767614402817	{"name":"call.document.followRefund","input":{"type":"object","properties":{"args":{"type":"object","properties":{"refund":{"type":"string"}},"required":["refund"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"document.followRefund","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw	1767614402817	{"name":"order","input":{"type":"object","properties":{"id":{"type":"string"},"customer":{"type":"string"},"method":{"type":"string","enum":["stripe","telegram","stars","cash","transfer"]},"fulfilment":{"type":"string","enum":["pickup","delivery","digital","counter"]},"expectedTotal":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"slot":{"anyOf":[{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},{"type":"null"}]},"items":{"type":"array","items":{"type":"object","properties":{"variant":{"type":"integer","minimum":1,"maximum":2147483647},"quantity":{"type":"integer","minimum":0,"maximum":999},"extras":{"maxItems":50,"type":"array","items":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"}}},"required":["variant","quantity","extras"],"additionalProperties":false}},"offer":{"default":null,"type":["string","null"]}},"required":["id","customer","method","fulfilment","expectedTotal","slot","items","offer"],"additionalProperties":false},"fields":{"status":{"type":"string","enum":["awaiting_payment","processing","confirmed","preparing","ready","shipped","done","expired","cancelled"]},"wanted":{"type":"string","enum":["awaiting_payment","processing","confirmed","preparing","ready","shipped","done","expired","cancelled"]},"paid":{"type":"boolean"},"expiresAt":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"waiting":{"type":"boolean"},"chase":{"type":"object","properties":{"verdict":{"type":"string","enum":["wait","expired","unaccepted"]},"at":{"anyOf":[{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},{"type":"null"}]}},"required":["verdict","at"],"additionalProperties":false},"ending":{"type":"string","enum":["expired","cancelled","payment_failed","refunded","unaccepted"]},"tracking":{"anyOf":[{"type":"string","reference":true},{"type":"null"}]}},"events":{"paid":{"kind":"fact","schema":{"type":"object","properties":{},"additionalProperties":false}},"processing":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}},"unpaid":{"kind":"hint","schema":{"type":"object","properties":{"reason":{"type":"string"}},"required":["reason"],"additionalProperties":false}},"refunded":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}},"pay":{"kind":"command","schema":{"type":"object","properties":{"method":{"type":"string","enum":["stripe","telegram","stars","cash","transfer"]}},"required":["method"],"additionalProperties":false}},"cancel":{"kind":"command","schema":{"type":"object","properties":{},"additionalProperties":false}},"accept":{"kind":"command","schema":{"type":"object","properties":{},"additionalProperties":false}},"ready":{"kind":"command","schema":{"type":"object","properties":{},"additionalProperties":false}},"ship":{"kind":"command","schema":{"type":"object","properties":{"tracking":{"anyOf":[{"type":"string","minLength":1,"maxLength":200,"personal":true},{"type":"null"}]}},"required":["tracking"],"additionalProperties":false}},"done":{"kind":"command","schema":{"type":"object","properties":{},"additionalProperties":false}}},"budget":{"steps":null,"ms":null},"start":"placing","states":{"placing":{"call":{"tool":"order.place","as":"starter","args":{"id":"id","customer":"customer","method":"method","fulfilment":"fulfilment","expectedTotal":"expectedTotal","slot":"slot","items":"items","offer":"offer"},"save":"expiresAt","undo":{"tool":"order.close","args":{"order":"id","ending":"\\"cancelled\\""}}},"next":[{"when":"expectedTotal == 0","set":{"status":"\\"awaiting_payment\\"","paid":"false","tracking":"null","chase":{"verdict":"\\"wait\\"","at":"now + 180000"}},"to":"booking"},{"when":"fulfilment == \\"counter\\"","set":{"status":"\\"awaiting_payment\\"","paid":"false","tracking":"null","chase":{"verdict":"\\"wait\\"","at":"now + 180000"}},"to":"ringing_up"},{"set":{"status":"\\"awaiting_payment\\"","paid":"false","tracking":"null","chase":{"verdict":"\\"wait\\"","at":"now + 180000"}},"to":"billing"}],"refused":"refused"},"ringing_up":{"call":{"tool":"charge.recordByHand","as":"starter","args":{"order":"id","method":"method"}},"next":"just_paid","refused":"refused"},"billing":{"call":{"tool":"order.bill","args":{"order":"id","method":"method"},"save":"expiresAt"},"next":[{"when":"method == \\"cash\\"","set":{"wanted":"\\"confirmed\\""},"to":"moving"},{"to":"awaiting_payment"}],"refused":"resuming"},"awaiting_payment":{"wait":{"paid":"booking","processing":{"set":{"wanted":"\\"processing\\""},"to":"moving"},"unpaid":[{"when":"event.reason == \\"expired\\"","set":{"ending":"\\"expired\\""},"to":"closing"},{"when":"event.reason == \\"failed\\"","set":{"ending":"\\"payment_failed\\""},"to":"closing"},{}],"pay":[{"when":"event.method == \\"transfer\\" && method == \\"transfer\\""},{"set":{"method":"event.method"},"to":"billing"}],"cancel":{"set":{"ending":"\\"cancelled\\""},"to":"closing"}},"timer":{"at":"expiresAt","next":"expiring"}},"processing":{"wait":{"paid":"booking","unpaid":{"set":{"ending":"\\"payment_failed\\""},"to":"closing"},"cancel":{"set":{"ending":"\\"cancelled\\""},"to":"closing"}}},"expiring":{"call":{"tool":"order.stopPayment","args":{"order":"id"},"save":"waiting"},"next":[{"when":"waiting","to":"last_chance"},{"set":{"ending":"\\"expired\\""},"to":"closing"}]},"last_chance":{"wait":{"paid":"booking","processing":{"set":{"wanted":"\\"processing\\""},"to":"moving"},"unpaid":{"set":{"ending":"\\"expired\\""},"to":"closing"},"cancel":{"set":{"ending":"\\"cancelled\\""},"to":"closing"}},"timer":{"at":"now + 3600000","next":{"set":{"ending":"\\"expired\\""},"to":"closing"}}},"booking":{"call":{"tool":"order.book","args":{"order":"id"},"save":"status","final":true},"next":{"set":{"paid":"true"},"to":"receipting"}},"receipting":{"call":{"tool":"document.issueReceipt","args":{"order":"id"}},"next":"resuming"},"chasing":{"call":{"tool":"order.chase","args":{"order":"id"},"save":"chase"},"next":[{"when":"chase.verdict == \\"expired\\"","set":{"ending":"\\"expired\\""},"to":"closing"},{"when":"chase.verdict == \\"unaccepted\\"","set":{"ending":"\\"unaccepted\\""},"to":"giving_up"},{"to":"confirmed"}]},"confirmed":{"wait":{"paid":"booking","cancel":{"set":{"ending":"\\"cancelled\\""},"to":"closing"},"refunded":{"set":{"ending":"\\"refunded\\""},"to":"closing"},"unpaid":{},"processing":{},"ready":{"when":"fulfilment == \\"pickup\\"","set":{"wanted":"\\"ready\\""},"to":"moving"},"ship":{"when":"fulfilment == \\"delivery\\"","set":{"wanted":"\\"shipped\\"","tracking":"event.tracking"},"to":"moving"},"done":{"when":"paid","set":{"wanted":"\\"done\\""},"to":"moving"},"accept":{"set":{"wanted":"\\"preparing\\""},"to":"moving"}},"timer":{"when":"chase.at != null","at":"chase.at","next":"chasing"}},"giving_up":{"call":{"tool":"order.refundAll","args":{"order":"id"}},"next":"closing"},"preparing":{"wait":{"paid":"booking","cancel":{"set":{"ending":"\\"cancelled\\""},"to":"closing"},"refunded":{"set":{"ending":"\\"refunded\\""},"to":"closing"},"unpaid":{},"processing":{},"ready":{"when":"fulfilment == \\"pickup\\"","set":{"wanted":"\\"ready\\""},"to":"moving"},"ship":{"when":"fulfilment == \\"delivery\\"","set":{"wanted":"\\"shipped\\"","tracking":"event.tracking"},"to":"moving"},"done":{"when":"paid","set":{"wanted":"\\"done\\""},"to":"moving"}},"timer":{"when":"!paid","at":"expiresAt","next":{"set":{"ending":"\\"expired\\""},"to":"closing"}}},"ready":{"wait":{"paid":"booking","cancel":{"set":{"ending":"\\"cancelled\\""},"to":"closing"},"refunded":{"set":{"ending":"\\"refunded\\""},"to":"closing"},"unpaid":{},"processing":{},"done":{"when":"paid","set":{"wanted":"\\"done\\""},"to":"moving"}},"timer":{"when":"!paid","at":"expiresAt","next":{"set":{"ending":"\\"expired\\""},"to":"closing"}}},"shipped":{"wait":{"paid":"booking","cancel":{"set":{"ending":"\\"cancelled\\""},"to":"closing"},"refunded":{"set":{"ending":"\\"refunded\\""},"to":"closing"},"unpaid":{},"processing":{},"done":{"when":"paid","set":{"wanted":"\\"done\\""},"to":"moving"}}},"moving":{"call":{"tool":"order.move","args":{"order":"id","status":"wanted","tracking":"tracking"},"save":"status"},"next":"resuming","refused":"resuming"},"resuming":{"choose":[{"when":"status == \\"awaiting_payment\\"","to":"awaiting_payment"},{"when":"status == \\"processing\\"","to":"processing"},{"when":"status == \\"confirmed\\"","to":"confirmed"},{"when":"status == \\"preparing\\"","to":"preparing"},{"when":"status == \\"ready\\"","to":"ready"},{"when":"status == \\"shipped\\"","to":"shipped"},{"to":"done"}]},"closing":{"call":{"tool":"order.close","args":{"order":"id","ending":"ending"}},"next":[{"when":"ending == \\"expired\\"","to":"expired"},{"to":"cancelled"}],"refused":[{"when":"paid","to":"resuming"},{"to":"just_paid"}]},"just_paid":{"wait":{"paid":"booking"}},"done":{"end":"done"},"expired":{"end":"expired"},"cancelled":{"end":"cancelled"},"refused":{"end":"refused","undo":true}}}
C6-bVr_4NOxJTWseY6EWDjQucLvdGSOTymgdA4V-uy4	1767614402817	{"name":"call.coupon.end","input":{"type":"object","properties":{"args":{"type":"object","properties":{"code":{"type":"string","pattern":"^[\\\\p{L}\\\\p{N}_-]{1,40}$"}},"required":["code"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"coupon.end","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
CIUW3F8z8HUPlbRl9-P-2FFHxH61YE3CfKp1CIVyM8I	1767614402817	{"name":"call.payment.withdraw","input":{"type":"object","properties":{"args":{"type":"object","properties":{"payment":{"type":"string"},"method":{"type":"string","enum":["stripe","telegram","stars","cash","transfer"]},"reference":{"type":["string","null"]}},"required":["payment","method","reference"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"boolean"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"payment.withdraw","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
CPP2UFJA6H8kzqxXVP0Pj959iPYrXzIMTesDs08fFv0	1767614402817	{"name":"call.group.link","input":{"type":"object","properties":{"args":{"type":"object","properties":{"chatId":{"type":"integer","minimum":-9007199254740991,"exclusiveMaximum":0},"title":{"type":"string","minLength":1,"maxLength":255,"personal":true}},"required":["chatId","title"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"group.link","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
DK-ni5DXm8ZtV9BwrIENzp06SdSgo3tgHTFjN4ZAy9Q	1767614402817	{"name":"call.assistant.finish","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"status":{"type":"string","enum":["answered","handedOver","failed"]}},"required":["id","status"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"assistant.finish","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
ENo9nOks2UHmTFity1ect67B5weJuuDvqsPMSw-bzZg	1767614402817	{"name":"call.import.drop","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"import.drop","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
ET-e2d6Nf4tIQ26ZsGPTbZXajFBm_UNddx-gQDpTLbU	1767614402817	{"name":"call.settings.change","input":{"type":"object","properties":{"args":{"type":"object","properties":{"name":{"type":"string","minLength":1,"maxLength":80},"timezone":{"type":"string"},"languages":{"minItems":1,"type":"array","items":{"type":"string","enum":["ar","de","en","es","fa","id","pt-BR","ru","uk","uz"]}},"language":{"type":"string","enum":["ar","de","en","es","fa","id","pt-BR","ru","uk","uz"]},"legalName":{"anyOf":[{"type":"string","minLength":1,"maxLength":200},{"type":"null"}]},"address":{"anyOf":[{"type":"string","minLength":1,"maxLength":300},{"type":"null"}]},"taxId":{"anyOf":[{"type":"string","minLength":1,"maxLength":60},{"type":"null"}]},"contact":{"anyOf":[{"type":"string","minLength":1,"maxLength":200},{"type":"null"}]},"terms":{"anyOf":[{"type":"string","minLength":1,"maxLength":20000},{"type":"null"}]},"invoiceYears":{"type":"integer","minimum":1,"maximum":30},"backupDays":{"type":"integer","minimum":1,"maximum":3650},"logo":{"anyOf":[{"type":"string","pattern":"^[0-9a-f]{32}$"},{"type":"null"}]},"paper":{"type":"string","enum":["A4","Letter"]},"taxIncluded":{"type":"boolean"},"taxRate":{"type":"integer","minimum":0,"maximum":1000000},"deliveryTaxRate":{"type":"integer","minimum":0,"maximum":1000000},"hours":{"anyOf":[{"maxItems":28,"type":"array","items":{"type":"object","properties":{"day":{"type":"integer","minimum":1,"maximum":7},"opens":{"type":"string","pattern":"^([01]\\\\d|2[0-3]):[0-5]\\\\d$"},"closes":{"type":"string","pattern":"^([01]\\\\d|2[0-3]):[0-5]\\\\d$"}},"required":["day","opens","closes"],"additionalProperties":false}},{"type":"null"}]},"prepMinutes":{"type":"integer","minimum":0,"maximum":1440},"slotMinutes":{"type":"integer","minimum":5,"maximum":240},"slotCapacity":{"anyOf":[{"type":"integer","minimum":1,"maximum":10000},{"type":"null"}]},"lowStock":{"anyOf":[{"type":"integer","minimum":0,"maximum":100000},{"type":"null"}]},"pickup":{"type":"boolean"},"zones":{"maxItems":50,"type":"array","items":{"type":"object","properties":{"id":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"},"name":{"type":"string","minLength":1,"maxLength":60},"fee":{"type":"integer","minimum":0,"maximum":99999999999},"minimum":{"type":"integer","minimum":0,"maximum":99999999999},"freeFrom":{"anyOf":[{"type":"integer","minimum":0,"maximum":99999999999},{"type":"null"}]},"postcodes":{"maxItems":1000,"type":"array","items":{"type":"string","minLength":1,"maxLength":12}}},"required":["id","name","fee","minimum","freeFrom"],"additionalProperties":false}},"takeStripe":{"type":"boolean"},"takeTelegram":{"type":"boolean"},"takeStars":{"type":"boolean"},"takeTransfer":{"type":"boolean"},"cash":{"type":"boolean"},"transfer":{"anyOf":[{"type":"string","minLength":1,"maxLength":1000},{"type":"null"}]},"transferQr":{"anyOf":[{"type":"string","minLength":1,"maxLength":600},{"type":"null"}]},"paymentMinutes":{"type":"integer","minimum":1,"maximum":1200},"byHandHours":{"type":"integer","minimum":1,"maximum":720},"unpaidOrders":{"type":"integer","minimum":1,"maximum":1000},"unpaidUnits":{"type":"integer","minimum":1,"maximum":100000},"modelRequests":{"type":"integer","minimum":0,"maximum":1000000},"modelRequestsEach":{"type":"integer","minimum":0,"maximum":1000000},"modelSeconds":{"type":"integer","minimum":1,"maximum":120},"stripeKey":{"anyOf":[{"type":"string","pattern":"^[sr]k_(live|test)_\\\\w{1,250}$","personal":true},{"type":"null"}]},"stripeWebhookSecret":{"anyOf":[{"type":"string","pattern":"^whsec_[\\\\w+/=]{1,250}$","personal":true},{"type":"null"}]},"providerToken":{"anyOf":[{"type":"string","pattern":"^\\\\d+:[\\\\w:-]{1,200}$","personal":true},{"type":"null"}]}},"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"settings.change","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
EejKMKtM1enT-N2wzoI3uM9Dq0s-Xovw-0RP_bHfbe8	1767614402817	{"name":"call.import.stage","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"hash":{"type":"string"},"chunks":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"},"sound":{"type":"boolean"}},"required":["hash","chunks","currency","sound"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"import.stage","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
Eu8WYvQ07Bu7tRBEFYZvr4YbVoynyv4kPpYlezvx_uw	1767614402817	{"name":"call.order.bill","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string"},"method":{"type":"string","enum":["stripe","telegram","stars","cash","transfer"]}},"required":["order","method"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"order.bill","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
F6vlJLkjxb-43eOnupdI_bqWcP4HUjBFmNd43UuquDk	1767614402817	{"name":"call.report.catchUp","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"on":{"type":"boolean"},"at":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["on","at"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"report.catchUp","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
FUU1K4IDHIGEH2E9u7VBrwCZ5nmJ1xDVAOFTFGpPV8M	1767614402817	{"name":"call.payment.noteDelay","input":{"type":"object","properties":{"args":{"type":"object","properties":{"payment":{"type":"string"}},"required":["payment"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"payment.noteDelay","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
FpkVZCTQKXuaiKvHt5VrCuG8lqkke9F8IBJNHOOVfCE	1767614402817	{"name":"flow_clock","input":{"type":"object","properties":{"name":{"type":"string"},"id":{"type":"string"},"since":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["name","id","since"],"additionalProperties":false},"fields":{"next":{"type":"object","properties":{"on":{"type":"boolean"},"at":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["on","at"],"additionalProperties":false}},"events":{},"budget":{"steps":null,"ms":null},"start":"striking","states":{"striking":{"call":{"tool":"flow.strike","args":{"name":"name","id":"id","since":"since"},"save":"next"},"next":[{"when":"next.on","to":"sleeping"},{"to":"stopped"}]},"sleeping":{"wait":{},"timer":{"at":"next.at","next":"striking"}},"stopped":{"end":"stopped"}}}
GoJE7x0uZBiCkUqiqgw88byKyH2bDB9JOIczah2tePk	1767614402817	{"name":"call.coupon.save","input":{"type":"object","properties":{"args":{"type":"object","properties":{"discount":{"anyOf":[{"type":"object","properties":{"percent":{"type":"number","exclusiveMinimum":0,"maximum":100}},"required":["percent"],"additionalProperties":false},{"type":"object","properties":{"amount":{"type":"integer","minimum":1,"maximum":99999999999}},"required":["amount"],"additionalProperties":false}]},"startsAt":{"anyOf":[{"type":"integer","minimum":0,"maximum":253370851200000},{"type":"null"}]},"endsAt":{"anyOf":[{"type":"integer","minimum":0,"maximum":253370851200000},{"type":"null"}]},"limit":{"anyOf":[{"type":"integer","minimum":0,"maximum":1000000000},{"type":"null"}]},"limitPerCustomer":{"anyOf":[{"type":"integer","minimum":1,"maximum":1000000000},{"type":"null"}]},"code":{"type":"string","pattern":"^[\\\\p{L}\\\\p{N}_-]{1,40}$"},"revision":{"anyOf":[{"type":"string","maxLength":64},{"type":"null"}]}},"required":["discount","startsAt","endsAt","limit","limitPerCustomer","code"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"coupon.save","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w	1767614402817	{"name":"customer","input":{"type":"object","properties":{"id":{"type":"string"},"telegram":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991,"personal":true},"name":{"type":"string","personal":true},"language":{"type":"string"}},"required":["id","telegram","name","language"],"additionalProperties":false},"fields":{"question":{"anyOf":[{"type":"string","pattern":"^[a-z]+(:[\\\\w.-]{1,40}){0,3}$"},{"type":"null"}]}},"events":{"cartChanged":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}},"languageChanged":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}},"erased":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}},"ask":{"kind":"command","schema":{"type":"object","properties":{"question":{"anyOf":[{"type":"string","pattern":"^[a-z]+(:[\\\\w.-]{1,40}){0,3}$"},{"type":"null"}]}},"required":["question"],"additionalProperties":false}},"rename":{"kind":"command","schema":{"type":"object","properties":{"name":{"type":"string","personal":true}},"required":["name"],"additionalProperties":false}}},"budget":{"steps":null,"ms":null},"start":"saving","states":{"saving":{"call":{"tool":"customer.save","args":{"id":"id","telegram":"telegram","name":"name","language":"language"}},"next":"idle"},"idle":{"wait":{"ask":{"set":{"question":"event.question"}},"rename":{"set":{"name":"event.name"},"to":"saving"},"cartChanged":"syncingCart","languageChanged":"syncingLanguage","erased":"erased"}},"syncingCart":{"call":{"tool":"customer.sync","args":{"id":"id","change":"\\"cart\\""}},"next":"idle"},"syncingLanguage":{"call":{"tool":"customer.sync","args":{"id":"id","change":"\\"language\\""}},"next":"idle"},"erased":{"end":"erased"}}}
HkO0f518DIAFK-Z9biXvZHvkxanVbKSJURu_DSupc8w	1767614402817	{"name":"call.assistant.resume","input":{"type":"object","properties":{"args":{"type":"object","properties":{"person":{"type":"string"}},"required":["person"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"assistant.resume","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
Hktlu4PgpEANqhYXAzENQzCwQu3qUCVecsfTRtQV8qM	1767614402817	{"name":"call.flow.admit","input":{"type":"object","properties":{"args":{"type":"object","properties":{"flow":{"type":"string"},"customer":{"type":"string"},"order":{"type":"string"}},"required":["flow"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"flow.admit","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
IDEliKraEWI0iOpUuEAZoa4ZZkCZSKiC1XIGz2_XQ5s	1767614402817	{"name":"broadcast","input":{"type":"object","properties":{"id":{"type":"string"},"author":{"type":"string"},"texts":{"minItems":1,"type":"array","items":{"type":"object","properties":{"language":{"type":"string","enum":["ar","de","en","es","fa","id","pt-BR","ru","uk","uz"]},"text":{"type":"string","minLength":1,"maxLength":3000,"personal":true}},"required":["language","text"],"additionalProperties":false}},"preview":{"type":"boolean"}},"required":["id","author","texts","preview"],"additionalProperties":false},"fields":{"feeding":{"type":"object","properties":{"done":{"type":"boolean"},"pauseMs":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["done","pauseMs"],"additionalProperties":false}},"events":{"cancel":{"kind":"command","schema":{"type":"object","properties":{},"additionalProperties":false}}},"budget":{"steps":null,"ms":null},"start":"opening","states":{"opening":{"call":{"tool":"broadcast.open","args":{"id":"id","author":"author","texts":"texts","preview":"preview"},"save":"feeding","as":"starter"},"next":[{"when":"feeding.done","to":"done"},{"to":"toppingUp"}],"refused":"refused"},"toppingUp":{"call":{"tool":"broadcast.feed","args":{"id":"id","pauseMs":"feeding.pauseMs"},"save":"feeding"},"next":[{"when":"feeding.done","to":"done"},{"to":"sending"}]},"sending":{"wait":{"cancel":"cancelling"},"timer":{"at":"now + feeding.pauseMs","next":"toppingUp"}},"cancelling":{"call":{"tool":"broadcast.cancel","args":{"id":"id"}},"next":"cancelled"},"done":{"end":"done"},"cancelled":{"end":"cancelled"},"refused":{"end":"refused"}}}
ITViFEMZs_2zIwPSHd5OZfwVrYcTfKlTazddnHa-Yxc	1767614402817	{"name":"call.broadcast.feed","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"pauseMs":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["id","pauseMs"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"done":{"type":"boolean"},"pauseMs":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["done","pauseMs"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"broadcast.feed","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
J0V2upXu84eYsJtRynoACNPWmuZegDYbgES3jkawdM4	1767614402817	{"name":"call.token.revoke","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"integer","minimum":1,"maximum":2147483647}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"token.revoke","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
JQYy7CKKEKBIvAJ0eZk11WJ4-fQYsBSQ3mcuQO3C1S4	1767614402817	{"name":"call.chat.ask","input":{"type":"object","properties":{"args":{"type":"object","properties":{"to":{"type":"string","enum":["customer","staff","managers","owners"]},"words":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"type":"string"}},"blanks":{"type":"array","items":{"type":"object","properties":{"value":{"anyOf":[{"anyOf":[{"type":"string","maxLength":3000},{"type":"number"},{"type":"boolean"}]},{"type":"null"}]},"personal":{"anyOf":[{"type":"string","reference":true},{"type":"null"}]},"money":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string","pattern":"^[A-Z]{3}$"},"time":{"anyOf":[{"type":"integer","minimum":0,"maximum":253370764800000},{"type":"null"}]}},"additionalProperties":false}},"button":{"anyOf":[{"type":"string","enum":["menu","cart","orders"]},{"type":"null"}]},"customer":{"type":["string","null"]},"question":{"type":"object","properties":{"kind":{"type":"string","enum":["text","number","amount","choice"]},"choices":{"type":"array","items":{"type":"object","properties":{"value":{"type":"string"},"label":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"type":"string"}}},"required":["value","label"],"additionalProperties":false}},"min":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"max":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["kind","choices"],"additionalProperties":false},"session":{"type":"string"},"closesAt":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["to","words","blanks","customer","question","session","closesAt"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"chat.ask","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
JZ0sGQfA43y4JnhZqL05320OjeQNrlBOdhasXHLfC-E	1767614402817	{"name":"call.flow.add","input":{"type":"object","properties":{"args":{"type":"object","properties":{"source":{"type":"string","maxLength":50000}},"required":["source"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"name":{"type":"string","pattern":"^[a-z][a-z\\\\d-]{0,29}$"},"hash":{"type":"string","maxLength":64},"awaitsApproval":{"type":"boolean"}},"required":["name","hash","awaitsApproval"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"flow.add","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
Jl_3_LTUZCNmuwp9nDpl-EzPqbu3_yRV72wTCZzgu5E	1767614402817	{"name":"call.assistant.drop","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"assistant.drop","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
JpGKjbL3CHXJVpNTPFZhdQQPqK6Hdu9lTntvG5kPNQ0	1767614402817	{"name":"call.assistant.open","input":{"type":"object","properties":{"args":{"type":"object","properties":{"text":{"type":"string","reference":true},"message":{"anyOf":[{"type":"integer","minimum":1,"maximum":2147483647},{"type":"null"}]},"id":{"type":"string"},"person":{"type":"string"}},"required":["text","message","id","person"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"assistant.open","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
KUnOP3FlwVXkI2JARddQTOqmp9jCz7IuzmyuVSHh-eM	1767614402817	{"name":"import","input":{"type":"object","properties":{"id":{"type":"string"},"options":{"type":"object","properties":{"stock":{"type":"boolean"},"pictures":{"type":"boolean"},"map":{"type":"object","propertyNames":{"type":"string","enum":["title","price","compareAt","category","description","sku","stock","option1","option2","option3","pictures","visible","currency","handle"]},"additionalProperties":{"type":"string","maxLength":255}}},"required":["stock","pictures","map"],"additionalProperties":false}},"required":["id","options"],"additionalProperties":false},"fields":{"staged":{"type":"object","properties":{"hash":{"type":"string"},"chunks":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"},"sound":{"type":"boolean"}},"required":["hash","chunks","currency","sound"],"additionalProperties":false}},"events":{"revise":{"kind":"command","schema":{"type":"object","properties":{"options":{"type":"object","properties":{"stock":{"type":"boolean"},"pictures":{"type":"boolean"},"map":{"type":"object","propertyNames":{"type":"string","enum":["title","price","compareAt","category","description","sku","stock","option1","option2","option3","pictures","visible","currency","handle"]},"additionalProperties":{"type":"string","maxLength":255}}},"required":["stock","pictures","map"],"additionalProperties":false}},"required":["options"],"additionalProperties":false}},"apply":{"kind":"command","schema":{"type":"object","properties":{"hash":{"type":"string"}},"required":["hash"],"additionalProperties":false}}},"budget":{"steps":1000,"ms":null},"start":"opening","states":{"opening":{"call":{"tool":"import.open","args":{"id":"id","options":"options"},"undo":{"tool":"import.drop","args":{"id":"id"}}},"next":"staging","refused":"gone"},"staging":{"call":{"tool":"import.stage","args":{"id":"id"},"save":"staged"},"next":"showing","refused":"gone"},"showing":{"call":{"tool":"import.show","args":{"id":"id","staged":"staged"}},"next":"previewed"},"previewed":{"wait":{"apply":{"when":"staged.sound && event.hash == staged.hash","to":"applying"},"revise":{"set":{"options":"event.options"},"to":"opening"}},"timer":{"at":"now + 86400000","next":"gone"}},"applying":{"call":{"tool":"import.apply","args":{"id":"id","staged":"staged"}},"next":"applied","refused":"opening"},"applied":{"end":"applied"},"gone":{"end":"discarded"}}}
Kud1vvw00MCP3FauH4nXHHp1ffpkdV4BfaTGkUTQmG8	1767614402817	{"name":"call.payment.show","input":{"type":"object","properties":{"args":{"type":"object","properties":{"payment":{"type":"string"},"offer":{"type":"object","properties":{"reference":{"type":["string","null"]},"url":{"type":["string","null"]}},"required":["reference","url"],"additionalProperties":false}},"required":["payment","offer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"payment.show","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
LlYIUbfUlpZDBAKfuToFzJiniGiDSd4WsjBLS06yo58	1767614402817	{"name":"refund","input":{"type":"object","properties":{"wanted":{"type":"object","properties":{"refund":{"type":"string"},"method":{"type":"string","enum":["stripe","telegram","stars","cash","transfer"]},"charge":{"type":"string"},"amount":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"},"since":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"telegram":{"type":"string","reference":true}},"required":["refund","method","charge","amount","currency","since","telegram"],"additionalProperties":false}},"required":["wanted"],"additionalProperties":false},"fields":{"outcome":{"type":"object","properties":{"status":{"type":"string","enum":["pending","succeeded","failed"]},"reference":{"type":["string","null"]}},"required":["status","reference"],"additionalProperties":false},"problem":{"type":["string","null"]}},"events":{},"budget":{"steps":1000,"ms":null},"start":"sending","states":{"sending":{"call":{"tool":"refund.send","args":"wanted","save":"outcome"},"next":{"set":{"problem":"null"},"to":"recording"},"refused":{"set":{"outcome":{"status":"\\"failed\\"","reference":"null"},"problem":"refusal.code"},"to":"recording"}},"recording":{"call":{"tool":"refund.record","args":{"refund":"wanted.refund","outcome":"outcome","problem":"problem"}},"next":[{"when":"outcome.status == \\"failed\\"","to":"failed"},{"to":"sent"}]},"sent":{"end":"sent"},"failed":{"end":"failed"}}}
LqFI0iqLHkPmg8q_b5jdICwf70Riv9EJJr81OVRgaU8	1767614402817	{"name":"assistant","input":{"type":"object","properties":{"id":{"type":"string"},"person":{"type":"string"},"text":{"type":"string","minLength":1,"maxLength":3000,"personal":true},"message":{"anyOf":[{"type":"integer","minimum":1,"maximum":2147483647},{"type":"null"}]}},"required":["id","person","text","message"],"additionalProperties":false},"fields":{"round":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"move":{"type":"object","properties":{"wants":{"type":"string","enum":["act","answer","handOver"]},"reply":{"type":"string","reference":true}},"required":["wants","reply"],"additionalProperties":false},"confirmation":{"type":["string","null"]},"standing":{"type":"string","enum":["waiting","declined","settled"]}},"events":{"answered":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}}},"budget":{"steps":1000,"ms":null},"start":"opening","states":{"opening":{"call":{"tool":"assistant.open","as":"starter","args":{"id":"id","person":"person","text":"text","message":"message"},"undo":{"tool":"assistant.drop","args":{"id":"id"}}},"next":{"set":{"round":"0"},"to":"thinking"},"refused":"refused"},"thinking":{"call":{"tool":"assistant.think","args":{"id":"id","round":"round"},"save":"move"},"next":[{"when":"move.wants == \\"act\\"","to":"acting"},{"when":"move.wants == \\"handOver\\"","to":"handingOver"},{"to":"answering"}],"refused":"fallingBack"},"acting":{"call":{"tool":"assistant.act","args":{"id":"id","round":"round"},"save":"confirmation"},"next":[{"when":"confirmation == null","set":{"round":"round + 1"},"to":"thinking"},{"to":"confirming"}],"refused":"fallingBack"},"confirming":{"wait":{"answered":"checking"},"timer":{"at":"now + 900000","next":"kept"}},"checking":{"call":{"tool":"assistant.check","args":{"person":"person","confirmation":"confirmation"},"save":"standing"},"next":[{"when":"standing == \\"waiting\\"","to":"confirming"},{"when":"standing == \\"declined\\"","to":"kept"},{"set":{"round":"round + 1"},"to":"thinking"}]},"answering":{"call":{"tool":"assistant.finish","args":{"id":"id","status":"\\"answered\\""}},"next":"kept"},"handingOver":{"call":{"tool":"assistant.finish","args":{"id":"id","status":"\\"handedOver\\""}},"next":"kept"},"fallingBack":{"call":{"tool":"assistant.finish","args":{"id":"id","status":"\\"failed\\""}},"next":"kept"},"kept":{"wait":{},"timer":{"at":"now + 3600000","next":"done"}},"done":{"end":"done","undo":true},"refused":{"end":"refused"}}}
M5Lvn4reDYvPsmv0l58kIrbzDSue38TI8hEDIXyG0dI	1767614402817	{"name":"call.catalog.renameCategory","input":{"type":"object","properties":{"args":{"type":"object","properties":{"from":{"type":"string","minLength":1,"maxLength":255},"to":{"type":"string","minLength":1,"maxLength":255}},"required":["from","to"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"catalog.renameCategory","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
M7bmVFMObqmtMEtG86fhE4UVveGf5H621L_nPZv8mJg	1767614402817	{"name":"call.chat.say","input":{"type":"object","properties":{"args":{"type":"object","properties":{"to":{"type":"string","enum":["customer","staff","managers","owners"]},"words":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"type":"string"}},"blanks":{"type":"array","items":{"type":"object","properties":{"value":{"anyOf":[{"anyOf":[{"type":"string","maxLength":3000},{"type":"number"},{"type":"boolean"}]},{"type":"null"}]},"personal":{"anyOf":[{"type":"string","reference":true},{"type":"null"}]},"money":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string","pattern":"^[A-Z]{3}$"},"time":{"anyOf":[{"type":"integer","minimum":0,"maximum":253370764800000},{"type":"null"}]}},"additionalProperties":false}},"button":{"anyOf":[{"type":"string","enum":["menu","cart","orders"]},{"type":"null"}]},"customer":{"type":["string","null"]}},"required":["to","words","blanks","customer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"chat.say","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
MN2Cez43lUYNA01vJ-6E4IWfBH_cNsJUr88Q0F7lfXQ	1767614402817	{"name":"call.order.chase","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string"}},"required":["order"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"verdict":{"type":"string","enum":["wait","expired","unaccepted"]},"at":{"anyOf":[{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},{"type":"null"}]}},"required":["verdict","at"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"order.chase","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI	1767614402817	{"name":"payment","input":{"type":"object","properties":{"sale":{"type":"object","properties":{"payment":{"type":"string"},"method":{"type":"string","enum":["stripe","telegram","stars","cash","transfer"]},"title":{"type":"string"},"description":{"type":"string"},"amount":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"},"language":{"type":"string"},"since":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"expiresAt":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["payment","method","title","description","amount","currency","language","since","expiresAt"],"additionalProperties":false}},"required":["sale"],"additionalProperties":false},"fields":{"offer":{"type":"object","properties":{"reference":{"type":["string","null"]},"url":{"type":["string","null"]}},"required":["reference","url"],"additionalProperties":false},"withdrawn":{"type":"boolean"},"reason":{"type":"string"}},"events":{"paid":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}},"processing":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}},"closed":{"kind":"hint","schema":{"type":"object","properties":{"reason":{"type":"string"}},"required":["reason"],"additionalProperties":false}},"stop":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}}},"budget":{"steps":1000,"ms":null},"start":"starting","states":{"starting":{"call":{"tool":"payment.start","args":{"payment":"sale.payment"},"undo":{"tool":"payment.close","args":{"payment":"sale.payment","reason":"\\"stopped\\""}}},"next":"offering","refused":"unpaid"},"offering":{"call":{"tool":"payment.offer","args":"sale","save":"offer"},"next":"showing","refused":{"set":{"reason":"refusal.code"},"to":"closing"}},"showing":{"call":{"tool":"payment.show","args":{"payment":"sale.payment","offer":"offer"}},"next":"open","refused":"withdrawing"},"open":{"wait":{"paid":"paid","processing":"notingDelay","closed":{"set":{"reason":"event.reason"},"to":"closing"},"stop":"withdrawing"},"timer":{"at":"sale.expiresAt","next":"withdrawing"}},"withdrawing":{"call":{"tool":"payment.withdraw","args":{"payment":"sale.payment","method":"sale.method","reference":"offer.reference"},"save":"withdrawn"},"next":[{"when":"withdrawn","set":{"reason":"\\"stopped\\""},"to":"closing"},{"to":"undecided"}]},"undecided":{"wait":{"paid":"paid","processing":"notingDelay","closed":{"set":{"reason":"event.reason"},"to":"closing"}},"timer":{"at":"now + 20000","next":"withdrawing"}},"notingDelay":{"call":{"tool":"payment.noteDelay","args":{"payment":"sale.payment"}},"next":"clearing"},"clearing":{"wait":{"paid":"paid","closed":{"set":{"reason":"event.reason"},"to":"closing"}}},"closing":{"call":{"tool":"payment.close","args":{"payment":"sale.payment","reason":"reason"}},"next":"unpaid"},"paid":{"end":"paid"},"unpaid":{"end":"unpaid"}}}
NEFivJ1LnMBMEcOBZJipR7TejpruI1NugbNtmNxK8MA	1767614402817	{"name":"call.attention.settle","input":{"type":"object","properties":{"args":{"type":"object","properties":{"item":{"type":"integer","minimum":1,"maximum":2147483647},"action":{"type":"string"}},"required":["item","action"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"attention.settle","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
NqD1GNgtHDoVjnSDqDlM9ZKiTusPdCTCNe9ASs39YfM	1767614402817	{"name":"call.privacy.erase","input":{"type":"object","properties":{"args":{"type":"object","properties":{"customer":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"}},"required":["customer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"$ref":"#/$defs/Erasure","$defs":{"Erasure":{"type":"object","properties":{"status":{"type":"string","enum":["not_asked","waiting","erased"]},"waitsFor":{"type":"array","items":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}}},"required":["status","waitsFor"],"additionalProperties":false}}}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"privacy.erase","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
OAU6Jtu0HG8KXTn-hgCVunifIr3_ebABF7u1Uu28BM4	1767614402817	{"name":"call.report.schedule","input":{"type":"object","properties":{"args":{"type":"object","properties":{"kind":{"type":"string","enum":["sales","ledger","close","stock","documents"]},"every":{"type":"string","enum":["day","week","month"]},"format":{"anyOf":[{"type":"string","enum":["pdf","xlsx","csv","zip"]},{"type":"null"}]}},"required":["kind","every","format"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"report.schedule","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
ORfP8ufcqf-gaOd7PsexIIgaA7t7kyPa6EK13NwWopQ	1767614402817	{"name":"menus","input":{"type":"object","properties":{"language":{"type":"string"},"at":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["language","at"],"additionalProperties":false},"fields":{"round":{"type":"object","properties":{"after":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"done":{"type":"boolean"}},"required":["after","done"],"additionalProperties":false}},"events":{},"budget":{"steps":null,"ms":null},"start":"gathering","states":{"gathering":{"wait":{},"timer":{"at":"at","next":{"set":{"round":{"after":"0","done":"false"}},"to":"toppingUp"}}},"toppingUp":{"call":{"tool":"customer.rewordMenus","args":{"language":"language","after":"round.after"},"save":"round"},"next":[{"when":"round.done","to":"done"},{"to":"sending"}]},"sending":{"wait":{},"timer":{"at":"now + 15000","next":"toppingUp"}},"done":{"end":"done"}}}
OW7-wG5CR1vRm5iRDLjtHJAXzpHhMGYBoVtgBMFbQto	1767614402817	{"name":"call.webhook.send","input":{"type":"object","properties":{"args":{"type":"object","properties":{"flow":{"type":"string"},"state":{"type":"string"},"url":{"type":"string"},"at":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"data":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{}},"personal":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"personal":true}}},"required":["flow","state","url","at","data","personal"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"webhook.send","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
ObVp11Bxesri6Bmrk_7r3fz9yKIoKZiQYDCNKJE0teg	1767614402817	{"name":"call.wording.change","input":{"type":"object","properties":{"args":{"type":"object","properties":{"language":{"type":"string","enum":["ar","de","en","es","fa","id","pt-BR","ru","uk","uz"]},"key":{"type":"string","minLength":1,"maxLength":200},"text":{"anyOf":[{"type":"string","minLength":1,"maxLength":1000},{"type":"null"}]}},"required":["language","key","text"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"wording.change","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
PG5VSOGv4Ngj9TxddXt8RNC61rHmqEzjXdkwggP_nZc	1767614402817	{"name":"call.order.read","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string"}},"required":["order"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"number":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"customer":{"type":"string"},"status":{"type":"string"},"fulfilment":{"type":"string"},"method":{"type":"string"},"paid":{"type":"boolean"},"total":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"},"createdAt":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"lines":{"type":"array","items":{"type":"object","properties":{"product":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"variant":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"title":{"type":"string"},"quantity":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"unitPrice":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["product","variant","title","quantity","unitPrice"],"additionalProperties":false}},"name":{"reference":true,"type":["string","null"]},"address":{"reference":true,"type":["string","null"]},"phone":{"reference":true,"type":["string","null"]},"note":{"reference":true,"type":["string","null"]}},"required":["number","customer","status","fulfilment","method","paid","total","currency","createdAt","lines","name","address","phone","note"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"order.read","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
Pm-ZhFpzV2d1LUPgdPe7-a0l0-aBVJWP5SRwsZ7dPIg	1767614402817	{"name":"call.report.drop","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"report.drop","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
Qd4KiRwQot0yKqDVbvY9p9LL1BI471Y4bVywi680epg	1767614402817	{"name":"call.customer.setLanguage","input":{"type":"object","properties":{"args":{"type":"object","properties":{"customer":{"type":"string"},"language":{"type":"string","enum":["ar","de","en","es","fa","id","pt-BR","ru","uk","uz"]}},"required":["customer","language"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"customer.setLanguage","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
QshNqR9lexN_IIh17Qv8i1w2zNNijsLcNSeC2_H9kns	1767614402817	{"name":"call.refund.observe","input":{"type":"object","properties":{"args":{"type":"object","properties":{"charge":{"type":"string"},"reference":{"type":"string"},"refund":{"type":"string"},"amount":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"status":{"type":"string","enum":["pending","succeeded","failed"]},"madeAt":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["charge","reference","amount","status"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"refund.observe","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
S8zoXU7rLTh2ry8G9PFR9w6glgosF51drQPzueCwxtU	1767614402817	{"name":"call.charge.recordFees","input":{"type":"object","properties":{"args":{"type":"object","properties":{"fees":{"type":"array","items":{"type":"object","properties":{"charge":{"type":"string"},"amount":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"}},"required":["charge","amount","currency"],"additionalProperties":false}}},"required":["fees"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"charge.recordFees","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
SUsDZwUY1ZxsxtbC18ZAhvfBPgyV7ENzIYPMmNaed9M	1767614402817	{"name":"call.flow.noteProblem","input":{"type":"object","properties":{"args":{"type":"object","properties":{"problem":{"type":"string"}},"required":["problem"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"flow.noteProblem","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
UINlDN3IZFSQs8RdNTZy-oamjTr_wpvBi8qWpv01eIo	1767614402817	{"name":"call.shop.pause","input":{"type":"object","properties":{"args":{"type":"object","properties":{"paused":{"type":"boolean"}},"required":["paused"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"shop.pause","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
Uc2SLTxdveKsnBMev_MvyDmKf-mUJ3O98otk5MI_dKE	1767614402817	{"name":"report","input":{"type":"object","properties":{"id":{"type":"string"},"person":{"type":"string"},"wanted":{"type":"object","properties":{"kind":{"type":"string","enum":["sales","ledger","close","stock","documents"]},"format":{"type":"string","enum":["pdf","xlsx","csv","zip"]},"from":{"type":"string","format":"date","pattern":"^(?:(?:\\\\d\\\\d[2468][048]|\\\\d\\\\d[13579][26]|\\\\d\\\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\\\d|30)|(?:02)-(?:0[1-9]|1\\\\d|2[0-8])))$"},"to":{"type":"string","format":"date","pattern":"^(?:(?:\\\\d\\\\d[2468][048]|\\\\d\\\\d[13579][26]|\\\\d\\\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\\\d|30)|(?:02)-(?:0[1-9]|1\\\\d|2[0-8])))$"}},"required":["kind","format","from","to"],"additionalProperties":false},"language":{"type":"string"},"toChat":{"type":"boolean"}},"required":["id","person","wanted","language","toChat"],"additionalProperties":false},"fields":{"made":{"type":"object","properties":{"size":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"hash":{"type":"string"}},"required":["size","hash"],"additionalProperties":false},"problem":{"type":"object","properties":{"code":{"type":"string"},"detail":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"$ref":"#/$defs/__schema0"}}},"required":["code","detail"],"additionalProperties":false,"$defs":{"__schema0":{"anyOf":[{"type":"string"},{"type":"number"},{"type":"boolean"},{"type":"null"},{"type":"array","items":{"$ref":"#/$defs/__schema0"}},{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"$ref":"#/$defs/__schema0"}}]}}}},"events":{"discarded":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}}},"budget":{"steps":1000,"ms":null},"start":"opening","states":{"opening":{"call":{"tool":"report.open","args":{"id":"id","person":"person","wanted":"wanted","language":"language","toChat":"toChat"},"undo":{"tool":"report.drop","args":{"id":"id"}},"as":"starter"},"next":"making","refused":"refused"},"making":{"call":{"tool":"report.make","args":{"id":"id"},"save":"made"},"next":"delivering","refused":{"set":{"problem":"refusal"},"to":"failing"}},"delivering":{"call":{"tool":"report.deliver","args":{"id":"id","made":"made"}},"next":"kept"},"failing":{"call":{"tool":"report.fail","args":{"id":"id","problem":"problem"}},"next":"kept"},"kept":{"wait":{"discarded":"discarded"},"timer":{"at":"now + 604800000","next":"expired"}},"expired":{"end":"expired","undo":true},"discarded":{"end":"discarded"},"refused":{"end":"refused"}}}
UhA2lTVMGjfNrPK53l8CTHBDcN_BKjuOqZ9-1_4P-wg	1767614402817	{"name":"denial","input":{"type":"object","properties":{"about":{"type":"string"},"command":{"type":"string"},"rule":{"type":["string","null"]}},"required":["about","command","rule"],"additionalProperties":false},"fields":{},"events":{},"budget":{"steps":1000,"ms":null},"start":"denied","states":{"denied":{"end":"denied"}}}
UlDNQVOgEMxOfb9BFe9b7eg79sxudfpSnp2OwgUQnyo	1767614402817	{"name":"call.assistant.check","input":{"type":"object","properties":{"args":{"type":"object","properties":{"person":{"type":"string"},"confirmation":{"type":["string","null"]}},"required":["person","confirmation"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"string","enum":["waiting","declined","settled"]}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"assistant.check","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
W3w0ETb0R_ki07cMzpU2JueFSCSqAWCDd0VCYUWE18I	1767614402817	{"name":"call.order.move","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string"},"status":{"type":"string","enum":["awaiting_payment","processing","confirmed","preparing","ready","shipped","done","expired","cancelled"]},"tracking":{"anyOf":[{"type":"string","reference":true},{"type":"null"}]}},"required":["order","status","tracking"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"string","enum":["awaiting_payment","processing","confirmed","preparing","ready","shipped","done","expired","cancelled"]}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"order.move","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
WGpK6W61V7ryemGOKDj_7wZSLJh_xPXmwRw2pT0IkEc	1767614402817	{"name":"call.accounts.move","input":{"type":"object","properties":{"args":{"type":"object","properties":{"bot":{"type":["string","null"]},"stripe":{"type":["string","null"]}},"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"moved":{"type":"boolean"}},"required":["moved"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"accounts.move","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
WJ0f189SzS5qS0goKUOJJlq-YdGHwBjibR9sTL8zxSw	1767614402817	{"name":"call.order.stopPayment","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string"}},"required":["order"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"boolean"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"order.stopPayment","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
WXJzNCgdq0wShC8x8XqbWseqXJOGsvV0nwDx7NLHNg8	1767614402817	{"name":"call.report.fail","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"problem":{"type":"object","properties":{"code":{"type":"string"},"detail":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"$ref":"#/$defs/__schema0"}}},"required":["code","detail"],"additionalProperties":false}},"required":["id","problem"],"additionalProperties":false}},"required":["args"],"additionalProperties":false,"$defs":{"__schema0":{"anyOf":[{"type":"string"},{"type":"number"},{"type":"boolean"},{"type":"null"},{"type":"array","items":{"$ref":"#/$defs/__schema0"}},{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"$ref":"#/$defs/__schema0"}}]}}},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"report.fail","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
WqO88sVr_0u_aS1gNzqiUpukqN1qZfF14kZPEVsM2aY	1767614402817	{"name":"call.support.reply","input":{"type":"object","properties":{"args":{"type":"object","properties":{"conversation":{"type":"string"},"customer":{"type":"string"},"key":{"type":"string"},"text":{"type":"string","reference":true},"order":{"type":["string","null"]}},"required":["conversation","customer","key","text","order"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"support.reply","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
XAu2Yc7zhnd3YyZyNfPrmFieVYD3DAXdeiJKATj2S9g	1767614402817	{"name":"call.journal.seal","input":{"type":"object","properties":{"args":{"type":"object","properties":{},"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"$ref":"#/$defs/Seal","$defs":{"Seal":{"type":"object","properties":{"number":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"digest":{"type":"string"},"previous":{"type":["string","null"]},"at":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"sessions":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["number","digest","previous","at","sessions"],"additionalProperties":false}}}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"journal.seal","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
XadzWB4i4n8pcYEs8GCBp9Da1VzYS9K2lzOvD11OqKo	1767614402817	{"name":"call.cart.choose","input":{"type":"object","properties":{"args":{"type":"object","properties":{"fulfilment":{"type":"string","enum":["pickup","delivery"]},"zone":{"anyOf":[{"type":"string","pattern":"^[\\\\w.-]{1,40}$"},{"type":"null"}]},"slot":{"anyOf":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"null"}]},"postcode":{"anyOf":[{"type":"string","minLength":1,"maxLength":12,"personal":true},{"type":"null"}]},"coupon":{"anyOf":[{"type":"string","minLength":1,"maxLength":40},{"type":"null"}]},"address":{"anyOf":[{"type":"string","minLength":1,"maxLength":300,"personal":true},{"type":"null"}]},"phone":{"anyOf":[{"type":"string","minLength":1,"maxLength":40,"personal":true},{"type":"null"}]},"note":{"anyOf":[{"type":"string","minLength":1,"maxLength":2000,"personal":true},{"type":"null"}]},"company":{"anyOf":[{"type":"string","minLength":1,"maxLength":200,"personal":true},{"type":"null"}]},"taxId":{"anyOf":[{"type":"string","minLength":1,"maxLength":60,"personal":true},{"type":"null"}]},"customer":{"type":"string"}},"required":["customer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"cart.choose","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
XhPFguq3VE3aAG5Myev0UllK8rWS1KzwPJ0fR-OaKbM	1767614402817	{"name":"call.assistant.act","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"round":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["id","round"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":["string","null"]}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"assistant.act","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
Y3Wy-Fmbey7KMTO8tsfclgICvHw3p2fKuMVcKQHuA3s	1767614402817	{"name":"call.refund.request","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"},"what":{"anyOf":[{"type":"object","properties":{"all":{"type":"boolean","const":true}},"required":["all"],"additionalProperties":false},{"type":"object","properties":{"lines":{"maxItems":100,"type":"array","items":{"type":"object","properties":{"index":{"type":"integer","minimum":0,"maximum":9007199254740991},"quantity":{"type":"integer","minimum":1,"maximum":999}},"required":["index","quantity"],"additionalProperties":false}},"delivery":{"type":"boolean"}},"required":["lines"],"additionalProperties":false},{"type":"object","properties":{"amount":{"type":"integer","minimum":1,"maximum":9007199254740991}},"required":["amount"],"additionalProperties":false}]},"reason":{"anyOf":[{"type":"string","minLength":1,"maxLength":500,"personal":true},{"type":"null"}]},"restock":{"type":"boolean"}},"required":["order","what","reason","restock"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"id":{"type":"string"},"amount":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["id","amount"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"refund.request","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
_WFP20Z3pWeQ9xkC8AAEbazXKtx3y5oWj-_uvvGOBBA	1767614402817	{"name":"call.refund.confirm","input":{"type":"object","properties":{"args":{"type":"object","properties":{"refund":{"type":"string"}},"required":["refund"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"refund.confirm","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
__g6ZX5KWzV1RFvS2Hp3d9AQiNDCCXmpNEPxL7sYseQ	1767614402817	{"name":"call.flow.readAnswer","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"flow.readAnswer","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
_j3ciT-dLNgohDgzImz_uXXepi4LOm26GLVvhWotmLM	1767614402817	{"name":"call.attention.raise","input":{"type":"object","properties":{"args":{"type":"object","properties":{"session":{"type":"string"},"incident":{"type":"object","properties":{"kind":{"type":"string","enum":["parked","leftover","uncertain"]},"detail":{"type":"string"}},"required":["kind","detail"],"additionalProperties":false}},"required":["session","incident"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"attention.raise","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
bSZdKCwLeT99tEh9URj8eVVHpaeK_B5mKfHHQK0KAC0	1767614402817	{"name":"call.catalog.remove","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"integer","minimum":1,"maximum":2147483647}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"catalog.remove","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
bXbAp0torkT15A8SuAvArOROqk5fYzFcZfVjRQ54iRY	1767614402817	{"name":"call.assistant.think","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"round":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["id","round"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"wants":{"type":"string","enum":["act","answer","handOver"]},"reply":{"type":"string","reference":true}},"required":["wants","reply"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"assistant.think","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
cjkDInackIQKdRLARrsMWES1vkSluNOZ9suvn1PN9HM	1767614402817	{"name":"call.policy.save","input":{"type":"object","properties":{"args":{"type":"object","properties":{"policy":{"type":"object","properties":{"refunds":{"default":{"roles":["manager"],"limits":{},"approveAbove":null},"type":"object","properties":{"roles":{"default":["manager"],"maxItems":2,"type":"array","items":{"type":"string","enum":["staff","manager"]}},"limits":{"default":{},"type":"object","properties":{"staff":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"type":"integer","minimum":0,"maximum":99999999999}},"manager":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"type":"integer","minimum":0,"maximum":99999999999}}},"additionalProperties":false},"approveAbove":{"default":null,"anyOf":[{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"type":"integer","minimum":0,"maximum":99999999999}},{"type":"null"}]}},"required":["roles","limits","approveAbove"],"additionalProperties":false},"secondPerson":{"default":[],"maxItems":5,"type":"array","items":{"type":"string","enum":["products","coupons","broadcasts","cancellations","settings"]}},"rules":{"default":[],"maxItems":50,"type":"array","items":{"type":"object","properties":{"id":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"},"tools":{"minItems":1,"maxItems":50,"type":"array","items":{"type":"string","maxLength":100}},"when":{"default":"true","type":"string","minLength":1,"maxLength":1000},"effect":{"type":"string","enum":["deny","approve"]}},"required":["id","when","effect"],"additionalProperties":false}},"trustModel":{"default":[],"maxItems":50,"type":"array","items":{"type":"string","maxLength":100}}},"required":["refunds","secondPerson","rules","trustModel"],"additionalProperties":false},"after":{"type":"integer","minimum":0,"maximum":9007199254740991}},"required":["policy"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"version":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["version"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"policy.save","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
dEbLG3T4oMziChfPAsX4_j5hPS9LhjwDxXt_WdaqwqU	1767614402817	{"name":"call.report.deliver","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"made":{"type":"object","properties":{"size":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"hash":{"type":"string"}},"required":["size","hash"],"additionalProperties":false}},"required":["id","made"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"report.deliver","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
fOlS_BRTmM8oDLAKh9mG9HMEVvrQmrH13-hZUzUNGic	1767614402817	{"name":"call.restore.noteSearch","input":{"type":"object","properties":{"args":{"type":"object","properties":{},"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"restore.noteSearch","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
fbihFrzX59zyGXjhAQblozligtIhtXAydXlGAkKoXGM	1767614402817	{"name":"call.privacy.withdraw","input":{"type":"object","properties":{"args":{"type":"object","properties":{"customer":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"}},"required":["customer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"privacy.withdraw","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
fc27NBqu-bgur8NiWWbHTVtmm6qjIRQVv1nidJN7H7o	1767614402817	{"name":"call.staff.join","input":{"type":"object","properties":{"args":{"type":"object","properties":{"customer":{"type":"string"},"hash":{"type":"string"}},"required":["customer","hash"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"role":{"type":"string","enum":["customer","staff","manager","accountant","owner"]}},"required":["role"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"staff.join","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
fodC9GQJbr2z3o5v05OnBUH7A-XoiQXs0ndwGBS142s	1767614402817	{"name":"call.refund.record","input":{"type":"object","properties":{"args":{"type":"object","properties":{"refund":{"type":"string"},"outcome":{"type":"object","properties":{"status":{"type":"string","enum":["pending","succeeded","failed"]},"reference":{"type":["string","null"]}},"required":["status","reference"],"additionalProperties":false},"problem":{"type":["string","null"]}},"required":["refund","outcome","problem"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"refund.record","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
g9VnVyTPixICRYNVnAr2mxW2wtZXSga6LGFZAzq9erY	1767614402817	{"name":"call.refund.repeat","input":{"type":"object","properties":{"args":{"type":"object","properties":{"refund":{"type":"string"},"handedOver":{"type":"boolean"}},"required":["refund","handedOver"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"refund.repeat","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
gcPB3mejnU1lxwZPUomr95QOZ0E8NX7t2yE9SAY0vmE	1767614402817	{"name":"call.cart.read","input":{"type":"object","properties":{"args":{"type":"object","properties":{"customer":{"type":"string"}},"required":["customer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"revision":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"count":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"subtotal":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"lines":{"type":"array","items":{"type":"object","properties":{"product":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"variant":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"title":{"type":"string"},"quantity":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"unitPrice":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["product","variant","title","quantity","unitPrice"],"additionalProperties":false}}},"required":["revision","count","subtotal","lines"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"cart.read","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
gp6BpdxcJ1swEikZvwr8OK6-CwbRExM8K2GnHodIY68	1767614402817	{"name":"call.import.show","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"staged":{"type":"object","properties":{"hash":{"type":"string"},"chunks":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"},"sound":{"type":"boolean"}},"required":["hash","chunks","currency","sound"],"additionalProperties":false}},"required":["id","staged"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"import.show","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
i4d7EeMbitj0B85yjathC2kbgNO55gvW4ooykc-X08w	1767614402817	{"name":"call.order.refundAll","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string"}},"required":["order"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"order.refundAll","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
jKuBH9BBZAMWurmYl59qlVegD0-qUf9dM6v3j9r05yg	1767614402817	{"name":"call.refund.send","input":{"type":"object","properties":{"args":{"type":"object","properties":{"refund":{"type":"string"},"method":{"type":"string","enum":["stripe","telegram","stars","cash","transfer"]},"charge":{"type":"string"},"amount":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"},"since":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"telegram":{"anyOf":[{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991,"personal":true},{"type":"null"}]}},"required":["refund","method","charge","amount","currency","since","telegram"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"status":{"type":"string","enum":["pending","succeeded","failed"]},"reference":{"type":["string","null"]}},"required":["status","reference"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"refund.send","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
kLFyP9TUqsVlwDp3IbVst45g0aSr3ea3kO02v3bnBEI	1767614402817	{"name":"call.settings.setCurrency","input":{"type":"object","properties":{"args":{"type":"object","properties":{"currency":{"type":"string"},"relabel":{"type":"boolean"}},"required":["currency"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"settings.setCurrency","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
kM79vrdrjeoVgkpqUKG-Mm_ktj1x3aMqnTi7Ru0iOvk	1767614402817	{"name":"call.order.offer","input":{"type":"object","properties":{"args":{"type":"object","properties":{"customer":{"type":"string"},"title":{"type":"string","minLength":1,"maxLength":100},"amount":{"type":"integer","minimum":1,"maximum":99999999999},"days":{"type":"integer","minimum":1,"maximum":365},"note":{"reference":true,"type":["string","null"]}},"required":["customer","title","amount","days"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"total":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["total"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"order.offer","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
kSHVTYDwskbhDu4AEptVLzCWHP1qkpoLYq0IO4leInM	1767614402817	{"name":"call.catalog.setSoldOut","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"integer","minimum":1,"maximum":2147483647},"variant":{"type":"integer","minimum":1,"maximum":2147483647},"soldOut":{"type":"boolean"}},"required":["id","soldOut"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"catalog.setSoldOut","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
kwVg2eI-UgC-QxwnwPvNdiAwc3DhsBgCt5EbF3NdRBs	1767614402817	{"name":"call.coupon.issue","input":{"type":"object","properties":{"args":{"type":"object","properties":{"percent":{"type":"integer","minimum":1,"maximum":100},"days":{"type":"integer","minimum":1,"maximum":365}},"required":["percent","days"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"code":{"type":"string"},"endsAt":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["code","endsAt"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"coupon.issue","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
lJ10MaXUD0JQrv14neD6CUSj3QyxyfKsd5WSBwGdY2M	1767614402817	{"name":"call.support.close","input":{"type":"object","properties":{"args":{"type":"object","properties":{"conversation":{"type":"string"},"customer":{"type":"string"}},"required":["conversation","customer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"support.close","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
lgcxEj8a32YPdpKEqma8PiA0WsjX4rhVxdbw8y3Wd00	1767614402817	{"name":"call.model.write","input":{"type":"object","properties":{"args":{"type":"object","properties":{"task":{"type":"string","minLength":1,"maxLength":4000},"text":{"anyOf":[{"type":"string","reference":true,"spoken":true},{"type":"null"}]},"data":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{}}},"required":["task"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"string","personal":true}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"model.write","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
lphHA8dIjWYKIAQjEJC9Iz_pt1W9q44ozhDwDbK4LKs	1767614402817	{"name":"call.import.apply","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"staged":{"type":"object","properties":{"hash":{"type":"string"},"chunks":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"},"sound":{"type":"boolean"}},"required":["hash","chunks","currency","sound"],"additionalProperties":false}},"required":["id","staged"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"import.apply","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
lyJv2R16WHhwTYzpGLNfeLt6Zxmjkud33znZWwKMEhc	1767614402817	{"name":"reportSchedule","input":{"type":"object","properties":{"id":{"type":"string"}},"required":["id"],"additionalProperties":false},"fields":{"due":{"type":"object","properties":{"on":{"type":"boolean"},"at":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["on","at"],"additionalProperties":false}},"events":{"stopped":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}}},"budget":{"steps":null,"ms":null},"start":"catchingUp","states":{"catchingUp":{"call":{"tool":"report.catchUp","args":{"id":"id"},"save":"due"},"next":[{"when":"due.on","to":"sleeping"},{"to":"stopped"}]},"sleeping":{"wait":{"stopped":"stopped"},"timer":{"at":"due.at","next":"catchingUp"}},"stopped":{"end":"stopped"}}}
mBHUhQ25VEwaq-FF5ToKQpVcP7-9GqDJvSCw-uyspgQ	1767614402817	{"name":"call.restore.confirm","input":{"type":"object","properties":{"args":{"type":"object","properties":{"step":{"type":"string","enum":["payments","orders","staff","erasures","keys","sends"]}},"required":["step"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"restore.confirm","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
mL6cq_EE-JkHMZ4NbkCzHkjPOhqv0lHnEjL4fjGr7Ig	1767614402817	{"name":"call.approval.record","input":{"type":"object","properties":{"args":{"type":"object","properties":{"hash":{"type":"string"},"held":{"type":"object","properties":{"session":{"type":"string"},"request":{"type":"object","properties":{"tool":{"type":"string"},"args":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{}},"actor":{"type":"object","properties":{"role":{"type":"string"},"id":{"type":"string"}},"required":["role","id"],"additionalProperties":false},"origins":{"type":"array","items":{"type":"string","enum":["staff","customer","provider","model"]}}},"required":["tool","args","actor","origins"],"additionalProperties":false},"context":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{}},"awaits":{"type":"string","enum":["confirmation","approval"]},"person":{"type":"object","properties":{"role":{"type":"string"},"id":{"type":"string"}},"required":["role","id"],"additionalProperties":false},"rule":{"type":"string"},"until":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["session","request","context","awaits","person","rule","until"],"additionalProperties":false},"ended":{"type":"object","properties":{"code":{"type":"string"},"detail":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{}},"command":{"type":"boolean"}},"required":["code","detail","command"],"additionalProperties":false}},"required":["hash"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"approval.record","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
nEBaI99jNJKjHvEPWcLgWbVPrq6L40-gCyRpUg9qktc	1767614402817	{"name":"call.report.discard","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"report.discard","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
oDRirQ4mXvZuMtQI7ReMCKCBoGH7RGD4Y3sJA9rjszM	1767614402817	{"name":"call.dispute.record","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"charge":{"type":"string"},"stage":{"type":"string"},"amount":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"dueBy":{"anyOf":[{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},{"type":"null"}]},"seenAt":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"fees":{"type":"array","items":{"type":"object","properties":{"id":{"type":"string"},"amount":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"}},"required":["id","amount","currency"],"additionalProperties":false}}},"required":["id","charge","stage","amount","dueBy","seenAt"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"dispute.record","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
oDUEq3WN0BpodJ7RrZDEwuOX0oJSxwPSviTbjEP9LL0	1767614402817	{"name":"call.flow.answer","input":{"type":"object","properties":{"args":{"type":"object","properties":{"choice":{"type":"integer","minimum":0,"maximum":9007199254740991},"typed":{"type":"string","minLength":1,"maxLength":2000,"personal":true},"id":{"type":"integer","minimum":1,"maximum":2147483647}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"flow.answer","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
oEpeaRs14nzXYgcKDi3CfXWd4hCxNy1CO5bD_do6Nf4	1767614402817	{"name":"call.restore.emptyPools","input":{"type":"object","properties":{"args":{"type":"object","properties":{},"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"restore.emptyPools","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
oXpXRnnmGijuUWMBbfHUdDT6Foe59C6CWOuF89APglU	1767614402817	{"name":"call.order.place","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"customer":{"type":"string"},"method":{"type":"string","enum":["stripe","telegram","stars","cash","transfer"]},"fulfilment":{"type":"string","enum":["pickup","delivery","digital","counter"]},"expectedTotal":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"slot":{"anyOf":[{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},{"type":"null"}]},"items":{"type":"array","items":{"type":"object","properties":{"variant":{"type":"integer","minimum":1,"maximum":2147483647},"quantity":{"type":"integer","minimum":0,"maximum":999},"extras":{"maxItems":50,"type":"array","items":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"}}},"required":["variant","quantity","extras"],"additionalProperties":false}},"offer":{"default":null,"type":["string","null"]}},"required":["id","customer","method","fulfilment","expectedTotal","slot","items","offer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"order.place","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
oe7oaAQZEu6s8rfROAF1pYfTgvDK5qX1ZBbMfjkijcM	1767614402817	{"name":"call.restore.finish","input":{"type":"object","properties":{"args":{"type":"object","properties":{},"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"restore.finish","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
oz9Uyeo6OGC3qUFFtHH_JRRlJBqfQ7B3D5HEd3TBlt8	1767614402817	{"name":"call.document.issueReceipt","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string"}},"required":["order"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"document.issueReceipt","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
pHEYnJVT2pmCKI1KHZAiMSaTB_cDEb5ZZyc8_alBdvE	1767614402817	{"name":"call.staff.setRole","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"},"role":{"type":"string","enum":["customer","staff","manager","accountant","owner"]}},"required":["id","role"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"staff.setRole","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
q8QRfk4IfMhsFYTf22OfnYlVQYl6nnKf5DoDICPy99Q	1767614402817	{"name":"call.restore.dropSends","input":{"type":"object","properties":{"args":{"type":"object","properties":{},"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"restore.dropSends","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
qMNo7CVD1CHT8QnInudQlsvZaEICg2uTGhIuEvGfWqQ	1767614402817	{"name":"call.backups.report","input":{"type":"object","properties":{"args":{"type":"object","properties":{"news":{"type":"string","enum":["failed","mended","reminder"]}},"required":["news"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"backups.report","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
qRgMwU99yENdGWnJZ-jD0cZ9D9jc7OeSDVGpbt1yEWU	1767614402817	{"name":"call.customer.sync","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"change":{"type":"string","enum":["cart","language"]}},"required":["id","change"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"customer.sync","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
qjjAOsw5ctxbbh1YLWrAZvjQerks-z1NlAezq7xRcCY	1767614402817	{"name":"call.charge.record","input":{"type":"object","properties":{"args":{"type":"object","properties":{"payment":{"type":"string"},"reference":{"type":"string"},"amount":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"}},"required":["payment","reference","amount","currency"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"charge.record","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
sF9zpn7hrEKokI4fKUBa1UH5vMZ5r7OyWgXrE7pYhfg	1767614402817	{"name":"call.charge.giveBack","input":{"type":"object","properties":{"args":{"type":"object","properties":{"charge":{"type":"string"}},"required":["charge"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"charge.giveBack","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI	1767614402817	{"name":"call.cart.setItem","input":{"type":"object","properties":{"args":{"type":"object","properties":{"variant":{"type":"integer","minimum":1,"maximum":2147483647},"quantity":{"type":"integer","minimum":0,"maximum":999},"extras":{"maxItems":50,"type":"array","items":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"}},"customer":{"type":"string"}},"required":["variant","quantity","customer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"cart.setItem","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
sjrSxi_AfuUiTwWs7kd4SPTgTrN8HfEPF1Xo8B9kEGc	1767614402817	{"name":"call.catalog.save","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"integer","minimum":1,"maximum":2147483647},"product":{"type":"object","properties":{"title":{"type":"string","minLength":1,"maxLength":255},"description":{"anyOf":[{"type":"string","const":""},{"type":"string","minLength":1,"maxLength":20000}]},"category":{"anyOf":[{"type":"string","minLength":1,"maxLength":255},{"type":"null"}]},"hidden":{"type":"boolean"},"options":{"maxItems":3,"type":"array","items":{"type":"string","minLength":1,"maxLength":255}},"pictures":{"maxItems":250,"type":"array","items":{"type":"string","minLength":1,"maxLength":2048}},"taxRate":{"anyOf":[{"type":"integer","minimum":0,"maximum":1000000},{"type":"null"}]},"extras":{"maxItems":10,"type":"array","items":{"type":"object","properties":{"title":{"type":"string","minLength":1,"maxLength":255},"min":{"type":"integer","minimum":0,"maximum":20},"max":{"type":"integer","minimum":1,"maximum":20},"choices":{"minItems":1,"maxItems":30,"type":"array","items":{"type":"object","properties":{"id":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"},"title":{"type":"string","minLength":1,"maxLength":255},"price":{"type":"integer","minimum":0,"maximum":99999999999}},"required":["id","title","price"],"additionalProperties":false}}},"required":["title","min","max","choices"],"additionalProperties":false}},"translations":{"type":"object","propertyNames":{"type":"string","enum":["ar","de","en","es","fa","id","pt-BR","ru","uk","uz"]},"additionalProperties":{"type":"object","properties":{"title":{"type":"string","minLength":1,"maxLength":255},"description":{"type":"string","minLength":1,"maxLength":20000},"names":{"type":"object","propertyNames":{"type":"string","minLength":1,"maxLength":255},"additionalProperties":{"type":"string","minLength":1,"maxLength":255}}},"additionalProperties":false}},"variants":{"minItems":1,"maxItems":2048,"type":"array","items":{"type":"object","properties":{"id":{"type":"integer","minimum":1,"maximum":2147483647},"values":{"maxItems":3,"type":"array","items":{"type":"string","minLength":1,"maxLength":255}},"sku":{"anyOf":[{"type":"string","minLength":1,"maxLength":255},{"type":"null"}]},"price":{"type":"integer","minimum":0,"maximum":99999999999},"compareAt":{"anyOf":[{"type":"integer","minimum":0,"maximum":99999999999},{"type":"null"}]},"stock":{"anyOf":[{"type":"integer","minimum":-1000000000,"maximum":1000000000},{"type":"null"}]},"stockWas":{"anyOf":[{"type":"integer","minimum":-1000000000,"maximum":1000000000},{"type":"null"}]},"oversell":{"type":"boolean"},"picture":{"anyOf":[{"type":"string","minLength":1,"maxLength":2048},{"type":"null"}]},"digital":{"anyOf":[{"oneOf":[{"type":"object","properties":{"stars":{"type":"integer","minimum":1,"maximum":100000},"type":{"type":"string","const":"key"}},"required":["stars","type"],"additionalProperties":false},{"type":"object","properties":{"stars":{"type":"integer","minimum":1,"maximum":100000},"type":{"type":"string","const":"link"},"url":{"type":"string","maxLength":2000,"format":"uri","personal":true}},"required":["stars","type","url"],"additionalProperties":false},{"type":"object","properties":{"stars":{"type":"integer","minimum":1,"maximum":100000},"type":{"type":"string","const":"file"},"file":{"type":"string","pattern":"^[0-9a-f]{64}$"},"fileName":{"type":"string","minLength":1,"maxLength":120}},"required":["stars","type","file","fileName"],"additionalProperties":false}]},{"type":"null"}]}},"required":["values","sku","price","compareAt","oversell","picture","digital"],"additionalProperties":false}}},"required":["title","description","category","hidden","options","pictures","taxRate","extras","variants"],"additionalProperties":false},"revision":{"type":"string","maxLength":64}},"required":["product"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"id":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"variants":{"type":"array","items":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}}},"required":["id","variants"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"catalog.save","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
tVkwynpp_G7lCQLh3tACk61pUEGuMdGERDHtrjirbyE	1767614402817	{"name":"call.stripe.lookUp","input":{"type":"object","properties":{"args":{"type":"object","properties":{"event":{"type":"string"},"object":{"type":"string","enum":["checkout","intent"]},"id":{"type":"string"}},"required":["event","object","id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"stripe.lookUp","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
tY5OgmBw2C6TI2UUYPDTzv_DmLOGBcMvmyU8PiOQQKc	1767614402817	{"name":"call.group.unlink","input":{"type":"object","properties":{"args":{"type":"object","properties":{},"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"group.unlink","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
t_s4esdOaayuovYKpPI6tcO8cPtTBANzkiqaU6W00AU	1767614402817	{"name":"call.restore.begin","input":{"type":"object","properties":{"args":{"type":"object","properties":{"backupAt":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"series":{"type":"string"}},"required":["backupAt","series"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"restore.begin","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
tcVW00D4dRAbtNhN1Ej_dHZs2RChNL_vaI6hoDYfLbk	1767614402817	{"name":"call.catalog.orderCategories","input":{"type":"object","properties":{"args":{"type":"object","properties":{"names":{"minItems":1,"maxItems":5000,"type":"array","items":{"type":"string","minLength":1,"maxLength":255}}},"required":["names"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"catalog.orderCategories","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
uBLizY46-hg5zrWBhfFyS-oX5mJCpeTSmffyvY-wYh4	1767614402817	{"name":"call.staff.revoke","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"integer","minimum":1,"maximum":2147483647}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"staff.revoke","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
uaDyGBbFzkLJjefVKU2K9XUHvsb3IWBrOdgVsQp8sa0	1767614402817	{"name":"call.product.read","input":{"type":"object","properties":{"args":{"type":"object","properties":{"variant":{"type":"integer","minimum":1,"maximum":2147483647}},"required":["variant"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"product":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"title":{"type":"string"},"price":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"available":{"anyOf":[{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},{"type":"null"}]}},"required":["product","title","price","available"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"product.read","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
v6qdcyCKLk2AdJ0aNJjom1pYTOZipx9RHD1I6ILWoIU	1767614402817	{"name":"call.customer.read","input":{"type":"object","properties":{"args":{"type":"object","properties":{"customer":{"type":"string"}},"required":["customer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"name":{"type":"string","reference":true},"language":{"type":"string"},"role":{"type":"string"},"subscribed":{"type":"boolean"},"orders":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["name","language","role","subscribed","orders"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"customer.read","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
vjkSlIZXYziqJ49uhTtW9UFvtsacnSzLadayNRg2CBc	1767614402817	{"name":"call.catalog.translateCategory","input":{"type":"object","properties":{"args":{"type":"object","properties":{"name":{"type":"string","minLength":1,"maxLength":255},"titles":{"type":"object","propertyNames":{"type":"string","enum":["ar","de","en","es","fa","id","pt-BR","ru","uk","uz"]},"additionalProperties":{"type":"string","minLength":1,"maxLength":255}}},"required":["name","titles"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"catalog.translateCategory","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
w55LDKD_k8WSSXccRF-ir2rLm9gG9mytJmrBULMFYmU	1767614402817	{"name":"call.catalog.addKeys","input":{"type":"object","properties":{"args":{"type":"object","properties":{"variant":{"type":"integer","minimum":1,"maximum":2147483647},"keys":{"minItems":1,"maxItems":5000,"type":"array","items":{"type":"string","minLength":1,"maxLength":500},"personal":true}},"required":["variant","keys"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"added":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["added"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"catalog.addKeys","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
wHXTMCRIRVEZgq9quRzSo-r9pTszYvPHfD26KuYXOME	1767614402817	{"name":"call.staff.invite","input":{"type":"object","properties":{"args":{"type":"object","properties":{"hash":{"type":"string"},"role":{"type":"string","enum":["staff","manager","accountant","owner"]}},"required":["hash","role"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"staff.invite","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
wRHVt8jhsoxMvAAdoxZVux1hoPE0hg-CAQwqBPV7fVQ	1767614402817	{"name":"call.payment.close","input":{"type":"object","properties":{"args":{"type":"object","properties":{"payment":{"type":"string"},"reason":{"type":"string"}},"required":["payment","reason"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"payment.close","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
wz4US2RYvEdFv4r68rA6Bfy_DJe3AGz4izlen-sJIaE	1767614402817	{"name":"call.support.write","input":{"type":"object","properties":{"args":{"type":"object","properties":{"conversation":{"type":"string"},"customer":{"type":"string"},"key":{"type":"string"},"text":{"type":"string","reference":true},"order":{"type":["string","null"]}},"required":["conversation","customer","key","text","order"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"support.write","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
x8tniqKzMAi_U4rAiIP1_wMK1JhLWAWvZ7X4auDwDMM	1767614402817	{"name":"call.model.extract","input":{"type":"object","properties":{"args":{"type":"object","properties":{"task":{"type":"string","minLength":1,"maxLength":4000},"text":{"anyOf":[{"type":"string","reference":true,"spoken":true},{"type":"null"}]},"data":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{}},"fields":{"type":"object","propertyNames":{"type":"string","pattern":"^[a-z]\\\\w{0,39}$"},"additionalProperties":{"anyOf":[{"type":"object","properties":{"enum":{"minItems":1,"maxItems":100,"type":"array","items":{"type":"string","minLength":1,"maxLength":100}}},"required":["enum"],"additionalProperties":false},{"type":"object","properties":{"type":{"type":"string","const":"boolean"}},"required":["type"],"additionalProperties":false},{"type":"object","properties":{"type":{"type":"string","const":"integer"},"minimum":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"maximum":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["type"],"additionalProperties":false}]}}},"required":["task","fields"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{}}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"model.extract","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
xwk4L0SOYFXMNSZPQ9VzHLyISa2am2-XRb0KgQgCcWE	1767614402817	{"name":"call.customer.save","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"telegram":{"type":"string","reference":true},"name":{"type":"string","reference":true},"language":{"type":"string"}},"required":["id","telegram","name","language"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"customer.save","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
yXJEkUSI3lNx-htwkopm-l-IQ5Qf_phCwCptKt64ZPw	1767614402817	{"name":"call.flow.switch","input":{"type":"object","properties":{"args":{"type":"object","properties":{"name":{"type":"string","pattern":"^[a-z][a-z\\\\d-]{0,29}$"},"running":{"type":"boolean"}},"required":["name","running"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"flow.switch","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
yZeck3BEZxKQlDJlBOLFVOLAJ2zmeCNBQ2MeYJ8iWbQ	1767614402817	{"name":"call.import.open","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"options":{"type":"object","properties":{"stock":{"type":"boolean"},"pictures":{"type":"boolean"},"map":{"type":"object","propertyNames":{"type":"string","enum":["title","price","compareAt","category","description","sku","stock","option1","option2","option3","pictures","visible","currency","handle"]},"additionalProperties":{"type":"string","maxLength":255}}},"required":["stock","pictures","map"],"additionalProperties":false}},"required":["id","options"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"import.open","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
yi_D6Lm1GxGW-UoP5n4YrCeLAJ_-myzVoVNfbSo4vRg	1767614402817	{"name":"call.broadcast.cancel","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"broadcast.cancel","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
zGq07hEw8Vzvffr_iVMu8D4wvBveIo6CW5khyvs6k5E	1767614402817	{"name":"call.model.choose","input":{"type":"object","properties":{"args":{"type":"object","properties":{"task":{"type":"string","minLength":1,"maxLength":4000},"text":{"anyOf":[{"type":"string","reference":true,"spoken":true},{"type":"null"}]},"data":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{}},"answers":{"minItems":1,"maxItems":100,"type":"array","items":{"type":"string","minLength":1,"maxLength":100}}},"required":["task","answers"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"string"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"model.choose","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
\.


--
-- Data for Name: import_file_parts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.import_file_parts (id, "position", bytes) FROM stdin;
\.


--
-- Data for Name: import_staged_chunks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.import_staged_chunks (id, "position", hash, products) FROM stdin;
\.


--
-- Data for Name: imports; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.imports (id, name, folder, dry_run, status, options, chunks, staged, hash, summary, problems, changes, touched_at) FROM stdin;
\.


--
-- Data for Name: inbox; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.inbox (source, message, due_at) FROM stdin;
start:payment:68cf8e7279f44bd6cf47.1	\N	\N
start:call.charge.record:5f8a39cbdbde3749783fa136a7afc64e	\N	\N
call.charge.record:5f8a39cbdbde3749783fa136a7afc64e#1.0	\N	\N
call.charge.record:5f8a39cbdbde3749783fa136a7afc64e#1.1	\N	\N
start:payment:d7638f34805b8f9a7daa.1	\N	\N
start:call.charge.record:1adc9199f4cc1694c1f5f7312d20fa6c	\N	\N
call.charge.record:1adc9199f4cc1694c1f5f7312d20fa6c#1.0	\N	\N
call.charge.record:1adc9199f4cc1694c1f5f7312d20fa6c#1.1	\N	\N
start:payment:382c1eb2e902eda2037e.1	\N	\N
start:call.charge.record:bb47ca5557668064e17d526adda2053f	\N	\N
call.charge.record:bb47ca5557668064e17d526adda2053f#1.0	\N	\N
call.charge.record:bb47ca5557668064e17d526adda2053f#1.1	\N	\N
start:refund:d7638f34805b8f9a7daa.r1	\N	\N
start:call.document.followRefund:d7638f34805b8f9a7daa.r1.succeeded	\N	\N
start:call.approval.record:zzSb_TUawuJFzBZSA6uteQQ08z_D0pbM2SJzXnvVkW0.held	\N	\N
start:payment:061195d14d7f5b9e0d35.1	\N	\N
start:payment:82bf70ded6484f3abc0e.1	\N	\N
\.


--
-- Data for Name: installation; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.installation ("only", id, demo, key_check, created_at, bot, stripe) FROM stdin;
1	caad3599-7c19-4075-a874-979e5f8bc506	f	55be9d0310f23f229bb5f21908bd9d702754e15714136746b462a1405fc24266	1767614402617	7000000001	acct_1Demo
\.


--
-- Data for Name: invitations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.invitations (id, hash, role, maker, expires_at) FROM stdin;
\.


--
-- Data for Name: journal; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.journal (session, seq, entry, hash) FROM stdin;
call.staff.invite:e36e741f-d1f4-4ffe-a07f-8e9dbf66c20c	1	{"calls":[{"actor":{"id":"operator","role":"owner"},"args":{"hash":"098d328ebe9a017f11af8d26f7820aebb949a764482aefe8f74f9a7e0af516ca","role":"owner"},"decision":{"context":{},"effect":"allow","rule":"owners-change-people"},"id":1,"origins":["staff"],"tool":"staff.invite"}],"cause":"command","event":{"actor":{"id":"operator","role":"owner"},"at":1767614404004,"input":{"args":{"hash":"098d328ebe9a017f11af8d26f7820aebb949a764482aefe8f74f9a7e0af516ca","role":"owner"}},"origins":["staff"],"session":"call.staff.invite:e36e741f-d1f4-4ffe-a07f-8e9dbf66c20c","subject":"operator","type":"start"},"flow":"wHXTMCRIRVEZgq9quRzSo-r9pTszYvPHfD26KuYXOME","format":1,"policy":"q68QUNPjJIgL8LCjAe2gnzkFzlzYMk9G5dTanrGYbJA","previous":null,"seq":1,"state":"-h39z-Xft_xXJj87xzVRUJJjrQkBvoPl-QMDvu0eQ98"}	80CVF205Bssp5sv4Gw3kCXSMamaSgAhvWBYdEMo_edg
call.staff.invite:e36e741f-d1f4-4ffe-a07f-8e9dbf66c20c	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"staff.invite","role":"tool"},"at":1767614404020,"call":1,"output":null,"type":"result"},"flow":"wHXTMCRIRVEZgq9quRzSo-r9pTszYvPHfD26KuYXOME","format":1,"policy":"q68QUNPjJIgL8LCjAe2gnzkFzlzYMk9G5dTanrGYbJA","previous":"80CVF205Bssp5sv4Gw3kCXSMamaSgAhvWBYdEMo_edg","seq":2,"state":"izpshIop8Ah7DDaNTw10gKedQHsz652migo2vBVYSnk"}	B3l7jNVA7Ka8wOA_JIycWZ3XTmY9CP0WMlvsM6FdQXQ
customer:79cfc0da-2fe1-42df-95d3-4e4bf60b635a	1	{"calls":[{"actor":{"id":"customer","role":"flow"},"args":{"id":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","language":"en","name":"vault:lbB98bB9Zfd-eFtRo0CObQ","telegram":"vault:q3BFs78BLn9CnETTFLjE-w"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":1,"origins":["customer"],"tool":"customer.save"}],"cause":"request:5292f427-cc71-415a-bdbb-9a66ff441a40","event":{"actor":{"id":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","role":"customer"},"at":1767614404186,"input":{"id":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","language":"en","name":"vault:lbB98bB9Zfd-eFtRo0CObQ","telegram":"vault:q3BFs78BLn9CnETTFLjE-w"},"origins":["customer"],"session":"customer:79cfc0da-2fe1-42df-95d3-4e4bf60b635a","subject":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","type":"start"},"flow":"HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w","format":1,"policy":"q68QUNPjJIgL8LCjAe2gnzkFzlzYMk9G5dTanrGYbJA","previous":null,"seq":1,"state":"Kwi5iFhGVyEidyXd5AH-4a4rItdTWeiDE2lc9mcZaPc"}	VHR-8FZvnb86rmoy8dbJ5xDbIxBZfXerPEMT25t8ijM
customer:79cfc0da-2fe1-42df-95d3-4e4bf60b635a	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"customer.save","role":"tool"},"at":1767614404243,"call":1,"output":null,"type":"result"},"flow":"HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w","format":1,"policy":"q68QUNPjJIgL8LCjAe2gnzkFzlzYMk9G5dTanrGYbJA","previous":"VHR-8FZvnb86rmoy8dbJ5xDbIxBZfXerPEMT25t8ijM","seq":2,"state":"q16mDAcGmi-u1RiegfQZPwG3CP2MByZmZTiwkrzGvKA"}	2CAxwm6IBmt76HR4BK-wpzyQPGfa8GSdUN6mgF0ANDs
call.staff.join:bd37a18c-bcfe-46ad-b705-a5da44919dd3	1	{"calls":[{"actor":{"id":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","role":"customer"},"args":{"customer":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","hash":"098d328ebe9a017f11af8d26f7820aebb949a764482aefe8f74f9a7e0af516ca"},"decision":{"context":{},"effect":"allow","rule":"own-account"},"id":1,"origins":["customer"],"tool":"staff.join"}],"cause":"telegram:223448413","event":{"actor":{"id":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","role":"customer"},"at":1767614404367,"input":{"args":{"customer":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","hash":"098d328ebe9a017f11af8d26f7820aebb949a764482aefe8f74f9a7e0af516ca"}},"origins":["customer"],"session":"call.staff.join:bd37a18c-bcfe-46ad-b705-a5da44919dd3","subject":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","type":"start"},"flow":"fc27NBqu-bgur8NiWWbHTVtmm6qjIRQVv1nidJN7H7o","format":1,"policy":"q68QUNPjJIgL8LCjAe2gnzkFzlzYMk9G5dTanrGYbJA","previous":null,"seq":1,"state":"B6w7ELULy3kNLkgoP2UNfeGLkN5JbaQbxT6Z4JjodcA"}	xGvzGPVwnJq-BeNEMgDghmzDEpbm8HNw7jdS-LDPfMw
call.staff.join:bd37a18c-bcfe-46ad-b705-a5da44919dd3	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"staff.join","role":"tool"},"at":1767614404449,"call":1,"output":{"role":"owner"},"type":"result"},"flow":"fc27NBqu-bgur8NiWWbHTVtmm6qjIRQVv1nidJN7H7o","format":1,"policy":"q68QUNPjJIgL8LCjAe2gnzkFzlzYMk9G5dTanrGYbJA","previous":"xGvzGPVwnJq-BeNEMgDghmzDEpbm8HNw7jdS-LDPfMw","seq":2,"state":"PUe37FCNLLzub9Qdw2mQd3b3qujnCdungigfso38X08"}	uKZ6yaqAmcIJHgmss4EYIAp2ea2aAeVzMY7IlDgnQ1c
call.settings.setCurrency:654288fa-e976-44c2-87bd-2cc33bf66681	1	{"calls":[{"actor":{"id":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","role":"owner"},"args":{"currency":"USD"},"decision":{"context":{},"effect":"allow","rule":"owners-choose-the-currency"},"id":1,"origins":["staff"],"tool":"settings.setCurrency"}],"cause":"request:9a05aa8b-e03e-4842-9d74-d17510bb6454","event":{"actor":{"id":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","role":"owner"},"at":1767614404623,"input":{"args":{"currency":"USD"}},"origins":["staff"],"session":"call.settings.setCurrency:654288fa-e976-44c2-87bd-2cc33bf66681","subject":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","type":"start"},"flow":"kLFyP9TUqsVlwDp3IbVst45g0aSr3ea3kO02v3bnBEI","format":1,"policy":"q68QUNPjJIgL8LCjAe2gnzkFzlzYMk9G5dTanrGYbJA","previous":null,"seq":1,"state":"y5RLX-zswn7F4lO027lGQOlQ_zDUyVK4YaIK-tFB4P8"}	SGLaC0ocNExtnvaW7ZlBMPFH1qFjsRmQv3PY3j-rvhg
call.settings.setCurrency:654288fa-e976-44c2-87bd-2cc33bf66681	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"settings.setCurrency","role":"tool"},"at":1767614404649,"call":1,"output":null,"type":"result"},"flow":"kLFyP9TUqsVlwDp3IbVst45g0aSr3ea3kO02v3bnBEI","format":1,"policy":"q68QUNPjJIgL8LCjAe2gnzkFzlzYMk9G5dTanrGYbJA","previous":"SGLaC0ocNExtnvaW7ZlBMPFH1qFjsRmQv3PY3j-rvhg","seq":2,"state":"hRY8s8B9-8BwOr_6wTtu8-Zc7VM6NZotEdgWgyfaaXQ"}	XBZ8_SSkrICuVvFcMBbnbmk-3Iv0O5sB6e4x5oBcLV8
customer:79cfc0da-2fe1-42df-95d3-4e4bf60b635a	3	{"calls":[{"actor":{"id":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","role":"owner"},"args":{"question":"setup:name"},"decision":{"context":{"flow":"customer","requester":null,"starter":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","state":"idle"},"effect":"allow","rule":"own-chat"},"id":2,"origins":["staff"],"tool":"customer:ask"}],"cause":"telegram:223448413","event":{"actor":{"id":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","role":"owner"},"at":1767614404643,"data":{"question":"setup:name"},"name":"ask","origins":["staff"],"type":"command"},"flow":"HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w","format":1,"policy":"q68QUNPjJIgL8LCjAe2gnzkFzlzYMk9G5dTanrGYbJA","previous":"2CAxwm6IBmt76HR4BK-wpzyQPGfa8GSdUN6mgF0ANDs","seq":3,"state":"uIv90GXORVfgrtiVGSPLYz8o9GwMGbWPsHWtD7rg9GU"}	5TYd90KXcLW5gflupp0I00aIfY6iYvABHc2NJoKTpqQ
customer:79cfc0da-2fe1-42df-95d3-4e4bf60b635a	4	{"calls":[],"cause":"entry:3","event":{"actor":{"id":"runtime","role":"runtime"},"at":1767614404643,"call":2,"output":null,"type":"result"},"flow":"HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w","format":1,"policy":"q68QUNPjJIgL8LCjAe2gnzkFzlzYMk9G5dTanrGYbJA","previous":"5TYd90KXcLW5gflupp0I00aIfY6iYvABHc2NJoKTpqQ","seq":4,"state":"_VTRrz6yAvBCd_7DlCjbBGHHndV6EGvRTBZUy1mPbHo"}	wBLOLadW7MElkssxMPIbgOFeHmaAJqihKOCpxvr6S_k
customer:187c13f7-216b-44eb-8e8d-56f7184026e3	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"customer.save","role":"tool"},"at":1767614404988,"call":1,"output":null,"type":"result"},"flow":"HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"OeuQooA30Yx77u2Oe0YnIBoeLwtVA7QGybLAgy5pjSs","seq":2,"state":"5F-bjz6FaWFNF2RnVoPlSzzAM56NlwjVV-GH-Nh8nqM"}	nfegSXi8EEYUjbiiSklQX1CC6YbJTjLU7PcuOh3LSeM
call.policy.save:588e29ed-0f3b-4e45-b2fb-2a88daec4153	1	{"calls":[{"actor":{"id":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","role":"owner"},"args":{"policy":{"refunds":{"approveAbove":{"USD":500},"limits":{},"roles":["manager"]},"rules":[],"secondPerson":[],"trustModel":[]}},"decision":{"context":{},"effect":"allow","rule":"owners-set-the-policy"},"id":1,"origins":["staff"],"tool":"policy.save"}],"cause":"request:f0c0d494-7016-4871-8c1b-e10051a8555c","event":{"actor":{"id":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","role":"owner"},"at":1767614404679,"input":{"args":{"policy":{"refunds":{"approveAbove":{"USD":500},"limits":{},"roles":["manager"]},"rules":[],"secondPerson":[],"trustModel":[]}}},"origins":["staff"],"session":"call.policy.save:588e29ed-0f3b-4e45-b2fb-2a88daec4153","subject":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","type":"start"},"flow":"cjkDInackIQKdRLARrsMWES1vkSluNOZ9suvn1PN9HM","format":1,"policy":"q68QUNPjJIgL8LCjAe2gnzkFzlzYMk9G5dTanrGYbJA","previous":null,"seq":1,"state":"x0PidjtCn65sgsOz_swrPK0PCE9cTSjxvSiqKOnsYMs"}	rhVbW6s8az8nAF_MKt3rJqoy7bRD0cwb1KSwbpNYogA
call.policy.save:588e29ed-0f3b-4e45-b2fb-2a88daec4153	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"policy.save","role":"tool"},"at":1767614404711,"call":1,"output":{"version":1},"type":"result"},"flow":"cjkDInackIQKdRLARrsMWES1vkSluNOZ9suvn1PN9HM","format":1,"policy":"q68QUNPjJIgL8LCjAe2gnzkFzlzYMk9G5dTanrGYbJA","previous":"rhVbW6s8az8nAF_MKt3rJqoy7bRD0cwb1KSwbpNYogA","seq":2,"state":"wjCLr5XNLska-AxTN8klDDHJ2GFGjDUTVNoz6ldTKRA"}	8KGzGNfnKidDp03Rk7v9vmcpMv9lxVwepmu5tAyAbjo
call.catalog.save:2ba3928b7f14047f558e	1	{"calls":[{"actor":{"id":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","role":"owner"},"args":{"product":{"category":null,"description":"","extras":[],"hidden":false,"options":[],"pictures":[],"taxRate":null,"title":"Mug","variants":[{"compareAt":null,"digital":null,"oversell":false,"picture":null,"price":1000,"sku":null,"stock":10,"values":[]}]}},"decision":{"context":{},"effect":"allow","rule":"managers-keep-the-catalog"},"id":1,"origins":["staff"],"tool":"catalog.save"}],"cause":"request:9c95c31f-2e3a-43b6-afad-67aae6f3e420","event":{"actor":{"id":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","role":"owner"},"at":1767614404748,"input":{"args":{"product":{"category":null,"description":"","extras":[],"hidden":false,"options":[],"pictures":[],"taxRate":null,"title":"Mug","variants":[{"compareAt":null,"digital":null,"oversell":false,"picture":null,"price":1000,"sku":null,"stock":10,"values":[]}]}}},"origins":["staff"],"session":"call.catalog.save:2ba3928b7f14047f558e","subject":"shop","type":"start"},"flow":"sjrSxi_AfuUiTwWs7kd4SPTgTrN8HfEPF1Xo8B9kEGc","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"aifIXEvG0ghTBpVnLENNGV9jHcB7hQcDhtkfAFfjdn8"}	AVj8fsGw9Nh7e5SIpUvcpXAUf3CUoB5LyBMxsBBFqKE
call.catalog.save:2ba3928b7f14047f558e	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"catalog.save","role":"tool"},"at":1767614404829,"call":1,"output":{"id":2,"variants":[2]},"type":"result"},"flow":"sjrSxi_AfuUiTwWs7kd4SPTgTrN8HfEPF1Xo8B9kEGc","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"AVj8fsGw9Nh7e5SIpUvcpXAUf3CUoB5LyBMxsBBFqKE","seq":2,"state":"Gt3HaysJ9daQWAM9yBy1U5sRqQvVE_uPXF0AnIf-bcI"}	RwiOhH5FfR5ZtFk2XxQm6XZksINVhTdmfIfodwYbO80
call.catalog.save:cc242334125accb21e30	1	{"calls":[{"actor":{"id":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","role":"owner"},"args":{"product":{"category":null,"description":"","extras":[],"hidden":false,"options":[],"pictures":[],"taxRate":null,"title":"Game","variants":[{"compareAt":null,"digital":{"stars":50,"type":"key"},"oversell":false,"picture":null,"price":1000,"sku":null,"stock":null,"values":[]}]}},"decision":{"context":{},"effect":"allow","rule":"managers-keep-the-catalog"},"id":1,"origins":["staff"],"tool":"catalog.save"}],"cause":"request:1f34e27d-9dee-4dc0-bed5-aab3782424be","event":{"actor":{"id":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","role":"owner"},"at":1767614404852,"input":{"args":{"product":{"category":null,"description":"","extras":[],"hidden":false,"options":[],"pictures":[],"taxRate":null,"title":"Game","variants":[{"compareAt":null,"digital":{"stars":50,"type":"key"},"oversell":false,"picture":null,"price":1000,"sku":null,"stock":null,"values":[]}]}}},"origins":["staff"],"session":"call.catalog.save:cc242334125accb21e30","subject":"shop","type":"start"},"flow":"sjrSxi_AfuUiTwWs7kd4SPTgTrN8HfEPF1Xo8B9kEGc","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"pFVetxc-GRqL2PBGvUUkhgn6H22NHp6zy_DWkL0dvHo"}	MzNz4tbzg4sJkhcsPoI1kmSeF_NECs9D5LSCEXEx90U
call.catalog.save:cc242334125accb21e30	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"catalog.save","role":"tool"},"at":1767614404874,"call":1,"output":{"id":3,"variants":[3]},"type":"result"},"flow":"sjrSxi_AfuUiTwWs7kd4SPTgTrN8HfEPF1Xo8B9kEGc","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"MzNz4tbzg4sJkhcsPoI1kmSeF_NECs9D5LSCEXEx90U","seq":2,"state":"I_45TLL6krasOWGeLFJocRCx7yLdFreoQzHuz69oO6U"}	6XuK52TT_ldcoUTaoHeIRi-Yia8I9zN65v_iEFaz5PU
call.catalog.addKeys:d5e9015b-4ce0-49d9-a4db-324b35bc9ba0	1	{"calls":[{"actor":{"id":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","role":"owner"},"args":{"keys":"vault:NPnFx8KbLqwUuXTbLPXB7A","variant":3},"decision":{"context":{},"effect":"allow","rule":"managers-keep-the-catalog"},"id":1,"origins":["staff"],"tool":"catalog.addKeys"}],"cause":"request:7e640f61-2a0e-48af-8565-58db16d6db7b","event":{"actor":{"id":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","role":"owner"},"at":1767614404924,"input":{"args":{"keys":"vault:NPnFx8KbLqwUuXTbLPXB7A","variant":3}},"origins":["staff"],"session":"call.catalog.addKeys:d5e9015b-4ce0-49d9-a4db-324b35bc9ba0","subject":"shop","type":"start"},"flow":"w55LDKD_k8WSSXccRF-ir2rLm9gG9mytJmrBULMFYmU","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"XFmngDKwn6XHpYxIjuUQMu4wD-K-Im9r2-DmEJGliTI"}	CfjaGja34cQGgwlzHCm-4kG9ivvlKhbMgaHAZ8xM8PU
call.catalog.addKeys:d5e9015b-4ce0-49d9-a4db-324b35bc9ba0	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"catalog.addKeys","role":"tool"},"at":1767614404940,"call":1,"output":{"added":1},"type":"result"},"flow":"w55LDKD_k8WSSXccRF-ir2rLm9gG9mytJmrBULMFYmU","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"CfjaGja34cQGgwlzHCm-4kG9ivvlKhbMgaHAZ8xM8PU","seq":2,"state":"iCuLopKxiL3Gq92ge5rcJ7JylZAuqUy-a-XTB_EuAtE"}	zNpM_SbSA79RfJehWZ-ctaqFz2uVJvKcSjc8E6TeiQs
customer:187c13f7-216b-44eb-8e8d-56f7184026e3	1	{"calls":[{"actor":{"id":"customer","role":"flow"},"args":{"id":"187c13f7-216b-44eb-8e8d-56f7184026e3","language":"en","name":"vault:C6DeoU4qPxq4sAVoN2xHNw","telegram":"vault:DtQ9u4ZFrxY92ntgfmrUrA"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":1,"origins":["customer"],"tool":"customer.save"}],"cause":"request:12828bf0-8d2e-4534-8539-c7bea66be96d","event":{"actor":{"id":"187c13f7-216b-44eb-8e8d-56f7184026e3","role":"customer"},"at":1767614404971,"input":{"id":"187c13f7-216b-44eb-8e8d-56f7184026e3","language":"en","name":"vault:C6DeoU4qPxq4sAVoN2xHNw","telegram":"vault:DtQ9u4ZFrxY92ntgfmrUrA"},"origins":["customer"],"session":"customer:187c13f7-216b-44eb-8e8d-56f7184026e3","subject":"187c13f7-216b-44eb-8e8d-56f7184026e3","type":"start"},"flow":"HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"rb2jeougIhAdQIt1eAL3clSj4D-s1Ob-5BQ5l93fcRM"}	OeuQooA30Yx77u2Oe0YnIBoeLwtVA7QGybLAgy5pjSs
customer:2b9d940b-ae61-460e-a8e2-664c9d27fdba	1	{"calls":[{"actor":{"id":"customer","role":"flow"},"args":{"id":"2b9d940b-ae61-460e-a8e2-664c9d27fdba","language":"ru","name":"vault:Oc0fb-yq51o0JNKngQMW4A","telegram":"vault:xHGq-Qm3ExwCcwPj6mK5qg"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":1,"origins":["customer"],"tool":"customer.save"}],"cause":"telegram:223448415","event":{"actor":{"id":"2b9d940b-ae61-460e-a8e2-664c9d27fdba","role":"customer"},"at":1767614404993,"input":{"id":"2b9d940b-ae61-460e-a8e2-664c9d27fdba","language":"ru","name":"vault:Oc0fb-yq51o0JNKngQMW4A","telegram":"vault:xHGq-Qm3ExwCcwPj6mK5qg"},"origins":["customer"],"session":"customer:2b9d940b-ae61-460e-a8e2-664c9d27fdba","subject":"2b9d940b-ae61-460e-a8e2-664c9d27fdba","type":"start"},"flow":"HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"ZztI4GD31B207iadYPGm_P_J-fwdGu_Kdlf5enlbO3M"}	VBDIU6ynDUwBEzQ7x4TA_laAdLyb2oY_sXlYROjQqhE
customer:2b9d940b-ae61-460e-a8e2-664c9d27fdba	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"customer.save","role":"tool"},"at":1767614405043,"call":1,"output":null,"type":"result"},"flow":"HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"VBDIU6ynDUwBEzQ7x4TA_laAdLyb2oY_sXlYROjQqhE","seq":2,"state":"bVunDT-u72tUXbRyxiVfhJ2Zu9C9twk6eVVQtLoJEes"}	W_1i0zsX_7p4VA0SMQ-bHK37GXMaE9wpYQn0kTR5vRQ
order:d7638f34805b8f9a7daa	1	{"calls":[{"actor":{"id":"187c13f7-216b-44eb-8e8d-56f7184026e3","role":"customer"},"args":{"customer":"187c13f7-216b-44eb-8e8d-56f7184026e3","expectedTotal":1000,"fulfilment":"pickup","id":"d7638f34805b8f9a7daa","items":[],"method":"stripe","offer":null,"slot":null},"decision":{"context":{},"effect":"allow","rule":"own-order"},"id":1,"origins":["customer"],"tool":"order.place"}],"cause":"request:ecd83b6c-1aa3-4861-971c-634eae3998d0","event":{"actor":{"id":"187c13f7-216b-44eb-8e8d-56f7184026e3","role":"customer"},"at":1767614407345,"input":{"customer":"187c13f7-216b-44eb-8e8d-56f7184026e3","expectedTotal":1000,"fulfilment":"pickup","id":"d7638f34805b8f9a7daa","items":[],"method":"stripe","offer":null,"slot":null},"origins":["customer"],"session":"order:d7638f34805b8f9a7daa","subject":"187c13f7-216b-44eb-8e8d-56f7184026e3","type":"start"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"nSIN9JLeouSZs6l7u54tqAYoXqMLwQlYdyjSLmvmKG4"}	eBnstWm1gUKZWkKTH8SN2qjaec7gE7yu6NwZ1_Nydtk
order:d7638f34805b8f9a7daa	2	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"method":"stripe","order":"d7638f34805b8f9a7daa"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["customer"],"tool":"order.bill"}],"cause":"entry:1","event":{"actor":{"id":"order.place","role":"tool"},"at":1767614407381,"call":1,"output":1767616207346,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"eBnstWm1gUKZWkKTH8SN2qjaec7gE7yu6NwZ1_Nydtk","seq":2,"state":"56xVKqBM9aguC88-yNCwfUaVbJSDi64ZmrY1dVej54U"}	5b_-9_8RaU-wgFMiEFTNFIUrN1DvDdIRcKHwSE5yjA0
order:d7638f34805b8f9a7daa	3	{"calls":[],"cause":"entry:2","event":{"actor":{"id":"order.bill","role":"tool"},"at":1767614407404,"call":2,"output":1767616207346,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"5b_-9_8RaU-wgFMiEFTNFIUrN1DvDdIRcKHwSE5yjA0","seq":3,"state":"KZJQDHw3q0329opztj5en_VbeQZJyxyfY9EmoL1Oa5g"}	m8ka-ZCV8nMbW3DwHiQyN9m3Py33wpm1Xydk_f3JFaY
call.charge.record:1adc9199f4cc1694c1f5f7312d20fa6c	1	{"calls":[{"actor":{"id":"stripe","role":"provider"},"args":{"amount":1000,"currency":"USD","payment":"d7638f34805b8f9a7daa.1","reference":"pi_b7365607876ffe2a44c3187b"},"decision":{"context":{},"effect":"allow","rule":"providers-report"},"id":1,"origins":["provider"],"tool":"charge.record"}],"cause":"sweep","event":{"actor":{"id":"stripe","role":"provider"},"at":1767614408983,"input":{"args":{"amount":1000,"currency":"USD","payment":"d7638f34805b8f9a7daa.1","reference":"pi_b7365607876ffe2a44c3187b"}},"origins":["provider"],"session":"call.charge.record:1adc9199f4cc1694c1f5f7312d20fa6c","subject":"stripe","type":"start"},"flow":"qjjAOsw5ctxbbh1YLWrAZvjQerks-z1NlAezq7xRcCY","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"15XFBLChGfhmwmErNOxw6JN9T13_arCVUefONtGYK8g"}	L_IovPj1jMvK9s8jqCIPLqDSj_-P2mD6GlcV3GIVJAM
call.charge.record:1adc9199f4cc1694c1f5f7312d20fa6c	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"charge.record","role":"tool"},"at":1767614408992,"call":1,"output":null,"type":"result"},"flow":"qjjAOsw5ctxbbh1YLWrAZvjQerks-z1NlAezq7xRcCY","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"L_IovPj1jMvK9s8jqCIPLqDSj_-P2mD6GlcV3GIVJAM","seq":2,"state":"sL1YHPeqjnt-yMifyxHQJMJFB2kUcOTwlSI37s8ZPOs"}	RuO-EOvWIq5ZO1Xc4DMY0eAB0td0_lWDbq_gnEilCp8
order:382c1eb2e902eda2037e	1	{"calls":[{"actor":{"id":"187c13f7-216b-44eb-8e8d-56f7184026e3","role":"customer"},"args":{"customer":"187c13f7-216b-44eb-8e8d-56f7184026e3","expectedTotal":1000,"fulfilment":"pickup","id":"382c1eb2e902eda2037e","items":[],"method":"stripe","offer":null,"slot":null},"decision":{"context":{},"effect":"allow","rule":"own-order"},"id":1,"origins":["customer"],"tool":"order.place"}],"cause":"request:161c4192-87ac-431d-af8c-488e26110ea3","event":{"actor":{"id":"187c13f7-216b-44eb-8e8d-56f7184026e3","role":"customer"},"at":1767614409070,"input":{"customer":"187c13f7-216b-44eb-8e8d-56f7184026e3","expectedTotal":1000,"fulfilment":"pickup","id":"382c1eb2e902eda2037e","items":[],"method":"stripe","offer":null,"slot":null},"origins":["customer"],"session":"order:382c1eb2e902eda2037e","subject":"187c13f7-216b-44eb-8e8d-56f7184026e3","type":"start"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"JAP__m_q5vDj6959sGrrFwDsVORi_DelX7P9bxmYjY4"}	Wi8xkW4bgAhwWr5xtekLcLwMaZohqZo3pfyR1NJr9ag
order:382c1eb2e902eda2037e	2	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"method":"stripe","order":"382c1eb2e902eda2037e"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["customer"],"tool":"order.bill"}],"cause":"entry:1","event":{"actor":{"id":"order.place","role":"tool"},"at":1767614409086,"call":1,"output":1767616209071,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"Wi8xkW4bgAhwWr5xtekLcLwMaZohqZo3pfyR1NJr9ag","seq":2,"state":"kkqAJ8eBJNPShLAhL9w8EcT1-XAFw7GL6O7N0LrBqIU"}	itW1gaJ7e7p8qmrwbFnBNk4XvX3BzAw0-Re1r8sdhLQ
order:382c1eb2e902eda2037e	3	{"calls":[],"cause":"entry:2","event":{"actor":{"id":"order.bill","role":"tool"},"at":1767614409097,"call":2,"output":1767616209071,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"itW1gaJ7e7p8qmrwbFnBNk4XvX3BzAw0-Re1r8sdhLQ","seq":3,"state":"uAQC4QEAzNe9p7YdyooWgL_evmRe5NgpI6pQeyTACFc"}	eXcEpAbl3aRJ0fwGY4KFA-LNhqyKkNN2lEr2jvDVIK4
call.staff.invite:2e012b7b-7773-4eb3-982a-7f2d5bbf1c6c	1	{"calls":[{"actor":{"id":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","role":"owner"},"args":{"hash":"1de76eedb26a1e1afaabace9d69667aa212dd3f7942a76b28d175122fcd39278","role":"manager"},"decision":{"context":{},"effect":"allow","rule":"owners-change-people"},"id":1,"origins":["staff"],"tool":"staff.invite"}],"cause":"request:ed6719eb-c8cc-407f-a82f-b4f63039ffd6","event":{"actor":{"id":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","role":"owner"},"at":1767614405066,"input":{"args":{"hash":"1de76eedb26a1e1afaabace9d69667aa212dd3f7942a76b28d175122fcd39278","role":"manager"}},"origins":["staff"],"session":"call.staff.invite:2e012b7b-7773-4eb3-982a-7f2d5bbf1c6c","subject":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","type":"start"},"flow":"wHXTMCRIRVEZgq9quRzSo-r9pTszYvPHfD26KuYXOME","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"Vr76NIXroW9U6kLcoasj0GHLskZ16i9zs1znyKO_IR0"}	ae0QhY13cXtcvIsjUUYjva64tMPhwAWdzpRk9Rk5jRQ
call.staff.invite:2e012b7b-7773-4eb3-982a-7f2d5bbf1c6c	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"staff.invite","role":"tool"},"at":1767614405072,"call":1,"output":null,"type":"result"},"flow":"wHXTMCRIRVEZgq9quRzSo-r9pTszYvPHfD26KuYXOME","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"ae0QhY13cXtcvIsjUUYjva64tMPhwAWdzpRk9Rk5jRQ","seq":2,"state":"UmpFefhXGQ7bzqd1PGRxDSxMlYIJH62GyM25Kap6guI"}	zAfF4o9oyuYOlH7TBgJbd1qzvVmUYABjeVnN3VTprgE
call.staff.join:0e8653df-dc40-41b7-bdbd-29f80d35da2e	1	{"calls":[{"actor":{"id":"2b9d940b-ae61-460e-a8e2-664c9d27fdba","role":"customer"},"args":{"customer":"2b9d940b-ae61-460e-a8e2-664c9d27fdba","hash":"1de76eedb26a1e1afaabace9d69667aa212dd3f7942a76b28d175122fcd39278"},"decision":{"context":{},"effect":"allow","rule":"own-account"},"id":1,"origins":["customer"],"tool":"staff.join"}],"cause":"request:6ce2ab8c-cd6c-414d-aaf5-759f9e05489d","event":{"actor":{"id":"2b9d940b-ae61-460e-a8e2-664c9d27fdba","role":"customer"},"at":1767614405084,"input":{"args":{"customer":"2b9d940b-ae61-460e-a8e2-664c9d27fdba","hash":"1de76eedb26a1e1afaabace9d69667aa212dd3f7942a76b28d175122fcd39278"}},"origins":["customer"],"session":"call.staff.join:0e8653df-dc40-41b7-bdbd-29f80d35da2e","subject":"2b9d940b-ae61-460e-a8e2-664c9d27fdba","type":"start"},"flow":"fc27NBqu-bgur8NiWWbHTVtmm6qjIRQVv1nidJN7H7o","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"QUldTMETC30V1yfivTGalwmVoPpEAMhVXDAI6ZJEuog"}	HgIft_ENIxrBQsLCYQbqmAkVeAxnkynUh1uivNFcfqY
call.staff.join:0e8653df-dc40-41b7-bdbd-29f80d35da2e	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"staff.join","role":"tool"},"at":1767614405094,"call":1,"output":{"role":"manager"},"type":"result"},"flow":"fc27NBqu-bgur8NiWWbHTVtmm6qjIRQVv1nidJN7H7o","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"HgIft_ENIxrBQsLCYQbqmAkVeAxnkynUh1uivNFcfqY","seq":2,"state":"5ryZhjfa7xsCprQCawTenscuOyWU46l9KdGIdgAs-9c"}	BpV7PSsClAXtTK7w0obwBF1Vp5O3X73zAFAblItbkyc
call.cart.setItem:b53111a1-5305-4c13-a494-da844f7e2778	1	{"calls":[{"actor":{"id":"187c13f7-216b-44eb-8e8d-56f7184026e3","role":"customer"},"args":{"customer":"187c13f7-216b-44eb-8e8d-56f7184026e3","quantity":1,"variant":2},"decision":{"context":{},"effect":"allow","rule":"own-cart"},"id":1,"origins":["customer"],"tool":"cart.setItem"}],"cause":"request:b202659b-53e2-4ed7-a904-2c5e9062fe4c","event":{"actor":{"id":"187c13f7-216b-44eb-8e8d-56f7184026e3","role":"customer"},"at":1767614405108,"input":{"args":{"customer":"187c13f7-216b-44eb-8e8d-56f7184026e3","quantity":1,"variant":2}},"origins":["customer"],"session":"call.cart.setItem:b53111a1-5305-4c13-a494-da844f7e2778","subject":"187c13f7-216b-44eb-8e8d-56f7184026e3","type":"start"},"flow":"sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"mS_89ezi2tau4LwAcIeAZJ2lmjdn6de_RYWbsb28KiE"}	DE85BXtyL4Fy33ByAZasf074e2FPFzjRP6m8RTKE1B4
call.cart.setItem:b53111a1-5305-4c13-a494-da844f7e2778	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"cart.setItem","role":"tool"},"at":1767614405244,"call":1,"output":null,"type":"result"},"flow":"sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"DE85BXtyL4Fy33ByAZasf074e2FPFzjRP6m8RTKE1B4","seq":2,"state":"iIxibmy0nQcQg7MVIHdoMkWuUmyMlJ-WxhJcMvHmx2c"}	8d3JTBuy7CCkBO4KpoFUysKiGlUCL6InqTfY5GMbzLE
order:68cf8e7279f44bd6cf47	1	{"calls":[{"actor":{"id":"187c13f7-216b-44eb-8e8d-56f7184026e3","role":"customer"},"args":{"customer":"187c13f7-216b-44eb-8e8d-56f7184026e3","expectedTotal":1000,"fulfilment":"pickup","id":"68cf8e7279f44bd6cf47","items":[],"method":"stripe","offer":null,"slot":null},"decision":{"context":{},"effect":"allow","rule":"own-order"},"id":1,"origins":["customer"],"tool":"order.place"}],"cause":"request:77576a02-de08-44cd-bfa0-91e8e53c7840","event":{"actor":{"id":"187c13f7-216b-44eb-8e8d-56f7184026e3","role":"customer"},"at":1767614405281,"input":{"customer":"187c13f7-216b-44eb-8e8d-56f7184026e3","expectedTotal":1000,"fulfilment":"pickup","id":"68cf8e7279f44bd6cf47","items":[],"method":"stripe","offer":null,"slot":null},"origins":["customer"],"session":"order:68cf8e7279f44bd6cf47","subject":"187c13f7-216b-44eb-8e8d-56f7184026e3","type":"start"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"GBR8NLnlAp5e4DXD97HwwHUEOBu2R-dzeBv_SFp43SY"}	r-nsnmAARm-idqJd7ObXxSjoq_vj57FidfQ0n_WXlPs
order:68cf8e7279f44bd6cf47	2	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"method":"stripe","order":"68cf8e7279f44bd6cf47"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["customer"],"tool":"order.bill"}],"cause":"entry:1","event":{"actor":{"id":"order.place","role":"tool"},"at":1767614405329,"call":1,"output":1767616205291,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"r-nsnmAARm-idqJd7ObXxSjoq_vj57FidfQ0n_WXlPs","seq":2,"state":"tA1tyfvzYP5yKyyOjAM_RduccIjO0ri_yxsQGHLxFDU"}	V-GLsusysqp5kVbRwdpWX6Vg8v020BR5sS8lAY_HxqQ
order:68cf8e7279f44bd6cf47	3	{"calls":[],"cause":"entry:2","event":{"actor":{"id":"order.bill","role":"tool"},"at":1767614405366,"call":2,"output":1767616205291,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"V-GLsusysqp5kVbRwdpWX6Vg8v020BR5sS8lAY_HxqQ","seq":3,"state":"tEtAaS2Q-ir-mfzNgL3NNY6QF-qpF5xVhClKtVT6cbo"}	E455LJ8YmWE1frPuJyxDJMD9PWyB8lmPeBh-pbz2ndA
payment:68cf8e7279f44bd6cf47.1	1	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"payment":"68cf8e7279f44bd6cf47.1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":1,"origins":["customer"],"tool":"payment.start"}],"cause":"entry:order:68cf8e7279f44bd6cf47#2","event":{"actor":{"id":"order","role":"flow"},"at":1767614405389,"input":{"sale":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1767616205291,"language":"en","method":"stripe","payment":"68cf8e7279f44bd6cf47.1","since":1767614405333,"title":"Order #1 · Tillroll"}},"origins":["customer"],"session":"payment:68cf8e7279f44bd6cf47.1","subject":"187c13f7-216b-44eb-8e8d-56f7184026e3","type":"start"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"fUdHHpTGKiF-XD3iwJ22vVhXjj-FYyMS7thFF_MZKls"}	YWyEBJ5BwKutib8gN7PlMAK4XdHi3x9Ru_yQzNUXuQQ
payment:68cf8e7279f44bd6cf47.1	2	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1767616205291,"language":"en","method":"stripe","payment":"68cf8e7279f44bd6cf47.1","since":1767614405333,"title":"Order #1 · Tillroll"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["customer"],"tool":"payment.offer"}],"cause":"entry:1","event":{"actor":{"id":"payment.start","role":"tool"},"at":1767614405392,"call":1,"output":null,"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"YWyEBJ5BwKutib8gN7PlMAK4XdHi3x9Ru_yQzNUXuQQ","seq":2,"state":"sUZZVwBnEfZM53NhjVfzK6IpWhcJxNANZmSgjjMtg2g"}	XQTmDbjmgAJaqnwRnolfUUeEO2CmT5QVO96GNQq_tto
payment:68cf8e7279f44bd6cf47.1	3	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"offer":{"reference":"cs_live_e7698de49104de62b3be4830","url":"http://127.0.0.1:39225/checkout/cs_live_e7698de49104de62b3be4830"},"payment":"68cf8e7279f44bd6cf47.1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":3,"origins":["customer","provider"],"tool":"payment.show"}],"cause":"entry:2","event":{"actor":{"id":"payment.offer","role":"tool"},"at":1767614405458,"call":2,"origin":"provider","output":{"reference":"cs_live_e7698de49104de62b3be4830","url":"http://127.0.0.1:39225/checkout/cs_live_e7698de49104de62b3be4830"},"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"XQTmDbjmgAJaqnwRnolfUUeEO2CmT5QVO96GNQq_tto","seq":3,"state":"tukcJ1rQHulq7tdSIVEneXQIyLi0ps-2EOmK36GvLkc"}	7jMIjx-vbaM9i5ftqbyxCCJN0uVrmZKqpZqEaHTPXqY
payment:68cf8e7279f44bd6cf47.1	4	{"calls":[],"cause":"entry:3","event":{"actor":{"id":"payment.show","role":"tool"},"at":1767614405477,"call":3,"output":null,"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"7jMIjx-vbaM9i5ftqbyxCCJN0uVrmZKqpZqEaHTPXqY","seq":4,"state":"z0l0eNCjnaQLCS0d4J10lEQrOfdIrbBGyR4H_7TPoMA"}	V0ClsuVmbSHNgPJiPBOA0WL4fwaeD8I9tkeXgJIF3MI
call.charge.record:5f8a39cbdbde3749783fa136a7afc64e	1	{"calls":[{"actor":{"id":"stripe","role":"provider"},"args":{"amount":1000,"currency":"USD","payment":"68cf8e7279f44bd6cf47.1","reference":"pi_ec3d198d2f389ded6d10f1d7"},"decision":{"context":{},"effect":"allow","rule":"providers-report"},"id":1,"origins":["provider"],"tool":"charge.record"}],"cause":"sweep","event":{"actor":{"id":"stripe","role":"provider"},"at":1767614407020,"input":{"args":{"amount":1000,"currency":"USD","payment":"68cf8e7279f44bd6cf47.1","reference":"pi_ec3d198d2f389ded6d10f1d7"}},"origins":["provider"],"session":"call.charge.record:5f8a39cbdbde3749783fa136a7afc64e","subject":"stripe","type":"start"},"flow":"qjjAOsw5ctxbbh1YLWrAZvjQerks-z1NlAezq7xRcCY","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"RsXp5K-bAveXazqo4PTGHFGG__Zo6s1HhcQ6nJDY8Co"}	QgstUltycx5TdlxFT_rgKwFC1V5649YLA-OtGNIILGk
call.charge.record:5f8a39cbdbde3749783fa136a7afc64e	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"charge.record","role":"tool"},"at":1767614407067,"call":1,"output":null,"type":"result"},"flow":"qjjAOsw5ctxbbh1YLWrAZvjQerks-z1NlAezq7xRcCY","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"QgstUltycx5TdlxFT_rgKwFC1V5649YLA-OtGNIILGk","seq":2,"state":"7Fg--4RW8J76XZyNVz5fZpvVxlxvk807YzPeQvTLT_k"}	jaW2rily5gdNoRKBGq613hDZs5AyL7Tf5DZVB5C-BPc
payment:68cf8e7279f44bd6cf47.1	5	{"calls":[],"cause":"entry:call.charge.record:5f8a39cbdbde3749783fa136a7afc64e#1","event":{"actor":{"id":"call.charge.record","role":"flow"},"at":1767614407073,"data":{},"name":"paid","origins":["provider"],"type":"fact"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"V0ClsuVmbSHNgPJiPBOA0WL4fwaeD8I9tkeXgJIF3MI","seq":5,"state":"l0qGcv8hNN_ynsmgYSkPimT09L0TvfMKtsw-QViZkF4"}	S-jB_p3SjlbMTxYXZUmuMsPeRXyw7nwRI7oVnFQgbtM
order:68cf8e7279f44bd6cf47	4	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"order":"68cf8e7279f44bd6cf47"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":3,"origins":["customer"],"tool":"order.book"}],"cause":"entry:call.charge.record:5f8a39cbdbde3749783fa136a7afc64e#1","event":{"actor":{"id":"call.charge.record","role":"flow"},"at":1767614407073,"data":{},"name":"paid","origins":["provider"],"type":"fact"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"E455LJ8YmWE1frPuJyxDJMD9PWyB8lmPeBh-pbz2ndA","seq":4,"state":"1Te8WbME3u9yMmtCR1cTkgmsoyqTi1HP7-ohOSkcxSQ"}	jmBiZguUZhgJIcmROBVD9z6wFYRzt_6nuaZMTsvAmrA
order:68cf8e7279f44bd6cf47	5	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"order":"68cf8e7279f44bd6cf47"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":4,"origins":["customer"],"tool":"document.issueReceipt"}],"cause":"entry:4","event":{"actor":{"id":"order.book","role":"tool"},"at":1767614407131,"call":3,"output":"confirmed","type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"jmBiZguUZhgJIcmROBVD9z6wFYRzt_6nuaZMTsvAmrA","seq":5,"state":"WN8fSA0bkkNqshvBiKfr0dP7yBN9K_8nf0tUFGy2H8Q"}	sgf2SKSF_OBTZc8SI_HPvJpG5o7WzZqFfV5XOx6uUEo
order:68cf8e7279f44bd6cf47	6	{"calls":[],"cause":"entry:5","event":{"actor":{"id":"document.issueReceipt","role":"tool"},"at":1767614407152,"call":4,"output":null,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"sgf2SKSF_OBTZc8SI_HPvJpG5o7WzZqFfV5XOx6uUEo","seq":6,"state":"jgmkovtPBNCvCDZ3SK1rIVfMB1JpudonXuN82PFyWM8"}	ttIYFjn0lgQoyz3MDHbKhs2wVss2_dIEZJHMHH1tH7s
call.cart.setItem:479f1c0e-42df-4850-85c1-394680cebd76	1	{"calls":[{"actor":{"id":"187c13f7-216b-44eb-8e8d-56f7184026e3","role":"customer"},"args":{"customer":"187c13f7-216b-44eb-8e8d-56f7184026e3","quantity":1,"variant":2},"decision":{"context":{},"effect":"allow","rule":"own-cart"},"id":1,"origins":["customer"],"tool":"cart.setItem"}],"cause":"request:a95b3b6e-4015-425c-a041-658e76d43129","event":{"actor":{"id":"187c13f7-216b-44eb-8e8d-56f7184026e3","role":"customer"},"at":1767614407277,"input":{"args":{"customer":"187c13f7-216b-44eb-8e8d-56f7184026e3","quantity":1,"variant":2}},"origins":["customer"],"session":"call.cart.setItem:479f1c0e-42df-4850-85c1-394680cebd76","subject":"187c13f7-216b-44eb-8e8d-56f7184026e3","type":"start"},"flow":"sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"WG1Wj54DXOB0b7ifpxmt0WFkox_s5u3zJ5wl6sdti1s"}	d7NaA6D55HSY85FKg70DOIb90kyXHmUhP4zomK4h8lg
call.cart.setItem:479f1c0e-42df-4850-85c1-394680cebd76	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"cart.setItem","role":"tool"},"at":1767614407311,"call":1,"output":null,"type":"result"},"flow":"sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"d7NaA6D55HSY85FKg70DOIb90kyXHmUhP4zomK4h8lg","seq":2,"state":"kn6dT0Dg8_b5jmgL-0Pbv17GG8qzBD_3uuMBqzQgceQ"}	IiVr7dsEzNHvwCs5Uq6wK1ngyTIknNHoJriJYVFBW9E
payment:d7638f34805b8f9a7daa.1	1	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"payment":"d7638f34805b8f9a7daa.1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":1,"origins":["customer"],"tool":"payment.start"}],"cause":"entry:order:d7638f34805b8f9a7daa#2","event":{"actor":{"id":"order","role":"flow"},"at":1767614407429,"input":{"sale":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1767616207346,"language":"en","method":"stripe","payment":"d7638f34805b8f9a7daa.1","since":1767614407386,"title":"Order #2 · Tillroll"}},"origins":["customer"],"session":"payment:d7638f34805b8f9a7daa.1","subject":"187c13f7-216b-44eb-8e8d-56f7184026e3","type":"start"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"1b8LLCnJQZ_EOvQEhQP9DFT_xUGZGaI6CncHNTwn9Us"}	T9RIoVUiDTDPMTP4EjHVHIG25IeaNKGhetdOPquCB7A
payment:d7638f34805b8f9a7daa.1	2	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1767616207346,"language":"en","method":"stripe","payment":"d7638f34805b8f9a7daa.1","since":1767614407386,"title":"Order #2 · Tillroll"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["customer"],"tool":"payment.offer"}],"cause":"entry:1","event":{"actor":{"id":"payment.start","role":"tool"},"at":1767614407442,"call":1,"output":null,"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"T9RIoVUiDTDPMTP4EjHVHIG25IeaNKGhetdOPquCB7A","seq":2,"state":"EtwtC7Rp7htk2k6VC-HLJROtU0SY9WC7ASKgHL4ZA7E"}	qYlRabGGvA10EA4VmyIG2phDsSAgp4JJg_b0oLkkhgU
payment:d7638f34805b8f9a7daa.1	3	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"offer":{"reference":"cs_live_0df1d7a791b91f6f9844bc28","url":"http://127.0.0.1:39225/checkout/cs_live_0df1d7a791b91f6f9844bc28"},"payment":"d7638f34805b8f9a7daa.1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":3,"origins":["customer","provider"],"tool":"payment.show"}],"cause":"entry:2","event":{"actor":{"id":"payment.offer","role":"tool"},"at":1767614407456,"call":2,"origin":"provider","output":{"reference":"cs_live_0df1d7a791b91f6f9844bc28","url":"http://127.0.0.1:39225/checkout/cs_live_0df1d7a791b91f6f9844bc28"},"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"qYlRabGGvA10EA4VmyIG2phDsSAgp4JJg_b0oLkkhgU","seq":3,"state":"bjN9DONilmCNjSMlJ21QRpfAFNILJ3RSphFS3oPkQl4"}	NUWoZAKyWh2ChPa2bNrrMmRfi0l8t4LUneU0jEVZHfU
payment:d7638f34805b8f9a7daa.1	4	{"calls":[],"cause":"entry:3","event":{"actor":{"id":"payment.show","role":"tool"},"at":1767614407475,"call":3,"output":null,"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"NUWoZAKyWh2ChPa2bNrrMmRfi0l8t4LUneU0jEVZHfU","seq":4,"state":"b6OLPFTNre7sAfwx3BkdPAvXjYqovlXbPXKO4NRulZ0"}	IgoT-L6tbGO2QASYtUBNvEjsqHO92AuJ7_xa5NcpRt4
order:d7638f34805b8f9a7daa	4	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"order":"d7638f34805b8f9a7daa"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":3,"origins":["customer"],"tool":"order.book"}],"cause":"entry:call.charge.record:1adc9199f4cc1694c1f5f7312d20fa6c#1","event":{"actor":{"id":"call.charge.record","role":"flow"},"at":1767614408994,"data":{},"name":"paid","origins":["provider"],"type":"fact"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"m8ka-ZCV8nMbW3DwHiQyN9m3Py33wpm1Xydk_f3JFaY","seq":4,"state":"Fp3OwwnlcZLuv1SRMhEZ0MpKV3KaZim4HP52IePsP6M"}	eEqE_7g7faDoTUPYf-1q3WgRz_ik67n3YBDDwEg-ZTU
order:d7638f34805b8f9a7daa	5	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"order":"d7638f34805b8f9a7daa"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":4,"origins":["customer"],"tool":"document.issueReceipt"}],"cause":"entry:4","event":{"actor":{"id":"order.book","role":"tool"},"at":1767614408998,"call":3,"output":"confirmed","type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"eEqE_7g7faDoTUPYf-1q3WgRz_ik67n3YBDDwEg-ZTU","seq":5,"state":"G3xDkPo1j0hvG5WNv_S9A7c076C1mwNuABh1PFVNjPI"}	F8JzMC5gaPRIMKOOZ3fexOGXdxN6Ks9Tagkx9MXSzg0
order:d7638f34805b8f9a7daa	6	{"calls":[],"cause":"entry:5","event":{"actor":{"id":"document.issueReceipt","role":"tool"},"at":1767614409001,"call":4,"output":null,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"F8JzMC5gaPRIMKOOZ3fexOGXdxN6Ks9Tagkx9MXSzg0","seq":6,"state":"Rpdw5q5olXFd2QsPoh5bgO0GXzbq2qkAZXJ0fb6zTEs"}	Fzgj7Z7Lv-JipxycqO33NqTAAPZ_uTAw55hHHc4ty-M
call.cart.setItem:e05cc6e7-7a60-43c1-a733-867da8a2f465	1	{"calls":[{"actor":{"id":"187c13f7-216b-44eb-8e8d-56f7184026e3","role":"customer"},"args":{"customer":"187c13f7-216b-44eb-8e8d-56f7184026e3","quantity":1,"variant":2},"decision":{"context":{},"effect":"allow","rule":"own-cart"},"id":1,"origins":["customer"],"tool":"cart.setItem"}],"cause":"request:5c3b9d0d-2743-478c-b326-fd88d834e6f4","event":{"actor":{"id":"187c13f7-216b-44eb-8e8d-56f7184026e3","role":"customer"},"at":1767614409048,"input":{"args":{"customer":"187c13f7-216b-44eb-8e8d-56f7184026e3","quantity":1,"variant":2}},"origins":["customer"],"session":"call.cart.setItem:e05cc6e7-7a60-43c1-a733-867da8a2f465","subject":"187c13f7-216b-44eb-8e8d-56f7184026e3","type":"start"},"flow":"sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"DX7Z2cjFJEZvkd4s6Me6mA4_HK42LlnmFmXtdDLttWI"}	NAhmWTl20z63C3mPwqq1pFUTmRscfkm5ib-rOp4rEV8
call.cart.setItem:e05cc6e7-7a60-43c1-a733-867da8a2f465	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"cart.setItem","role":"tool"},"at":1767614409055,"call":1,"output":null,"type":"result"},"flow":"sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"NAhmWTl20z63C3mPwqq1pFUTmRscfkm5ib-rOp4rEV8","seq":2,"state":"1kcLuwu4v_EMFgWwwrI_JztmXYOmuTpNsedP5mGfVss"}	lhtlAph8hVRfatrg6JpWE06HNwiLGblItecwKQeVwvU
payment:382c1eb2e902eda2037e.1	1	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"payment":"382c1eb2e902eda2037e.1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":1,"origins":["customer"],"tool":"payment.start"}],"cause":"entry:order:382c1eb2e902eda2037e#2","event":{"actor":{"id":"order","role":"flow"},"at":1767614409120,"input":{"sale":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1767616209071,"language":"en","method":"stripe","payment":"382c1eb2e902eda2037e.1","since":1767614409089,"title":"Order #3 · Tillroll"}},"origins":["customer"],"session":"payment:382c1eb2e902eda2037e.1","subject":"187c13f7-216b-44eb-8e8d-56f7184026e3","type":"start"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"Ef70bBptgod_Ze4fUttiv2i4kT9hok2L5LZtahIml7E"}	wbe__ZRjPbbrbUWEtSdwHeJcODNFwRiHt6W3vrUIdVc
payment:d7638f34805b8f9a7daa.1	5	{"calls":[],"cause":"entry:call.charge.record:1adc9199f4cc1694c1f5f7312d20fa6c#1","event":{"actor":{"id":"call.charge.record","role":"flow"},"at":1767614408994,"data":{},"name":"paid","origins":["provider"],"type":"fact"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"IgoT-L6tbGO2QASYtUBNvEjsqHO92AuJ7_xa5NcpRt4","seq":5,"state":"oJSmNZkKQ5LnuC6O2YwtsLJP87nDG54GH12UMSMRDHw"}	Z8BVjQLtHddpOmNtowRhJE-UGkyXQnwa5dQ0uQiOYAY
payment:382c1eb2e902eda2037e.1	5	{"calls":[],"cause":"entry:call.charge.record:bb47ca5557668064e17d526adda2053f#1","event":{"actor":{"id":"call.charge.record","role":"flow"},"at":1767614410671,"data":{},"name":"paid","origins":["provider"],"type":"fact"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"w2v2OWx4LFLBOPtq_aHwr1dcJMJ5YLmAqvQCuvqkpuc","seq":5,"state":"J9qe1yg_co-__mVRZFIG3jDVX85EMQH0WI1um72_5hM"}	2fld5SIP6xmdzSzxoxFepAm9VNEyKwFDIqV5leEptd8
payment:382c1eb2e902eda2037e.1	2	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1767616209071,"language":"en","method":"stripe","payment":"382c1eb2e902eda2037e.1","since":1767614409089,"title":"Order #3 · Tillroll"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["customer"],"tool":"payment.offer"}],"cause":"entry:1","event":{"actor":{"id":"payment.start","role":"tool"},"at":1767614409124,"call":1,"output":null,"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"wbe__ZRjPbbrbUWEtSdwHeJcODNFwRiHt6W3vrUIdVc","seq":2,"state":"MJMQQZkgNBZD4uWHLuRZdm5PliXWfNK9PruX_gsGD1U"}	UfsEW5QRFqiPbCmMHedmRE2kNoPMGYbw-mpUWT0IcE8
payment:382c1eb2e902eda2037e.1	3	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"offer":{"reference":"cs_live_80f7e458546e5954cdb055e3","url":"http://127.0.0.1:39225/checkout/cs_live_80f7e458546e5954cdb055e3"},"payment":"382c1eb2e902eda2037e.1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":3,"origins":["customer","provider"],"tool":"payment.show"}],"cause":"entry:2","event":{"actor":{"id":"payment.offer","role":"tool"},"at":1767614409137,"call":2,"origin":"provider","output":{"reference":"cs_live_80f7e458546e5954cdb055e3","url":"http://127.0.0.1:39225/checkout/cs_live_80f7e458546e5954cdb055e3"},"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"UfsEW5QRFqiPbCmMHedmRE2kNoPMGYbw-mpUWT0IcE8","seq":3,"state":"mA6UuT1QxjQwdhCmrTIwnSa1ZNSX4e7mZ6g8rTbfhxg"}	32QW8Oq3hPmh8pWLETL2jXiBXU2aJU6UWg_zPlxxua8
payment:382c1eb2e902eda2037e.1	4	{"calls":[],"cause":"entry:3","event":{"actor":{"id":"payment.show","role":"tool"},"at":1767614409146,"call":3,"output":null,"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"32QW8Oq3hPmh8pWLETL2jXiBXU2aJU6UWg_zPlxxua8","seq":4,"state":"BmzIVX_4j_eTftBb9IVJfjT4y6r75-r-oGnP3N8Fffc"}	w2v2OWx4LFLBOPtq_aHwr1dcJMJ5YLmAqvQCuvqkpuc
call.charge.record:bb47ca5557668064e17d526adda2053f	1	{"calls":[{"actor":{"id":"stripe","role":"provider"},"args":{"amount":1000,"currency":"USD","payment":"382c1eb2e902eda2037e.1","reference":"pi_ba93437e2e60699d287fcb24"},"decision":{"context":{},"effect":"allow","rule":"providers-report"},"id":1,"origins":["provider"],"tool":"charge.record"}],"cause":"sweep","event":{"actor":{"id":"stripe","role":"provider"},"at":1767614410659,"input":{"args":{"amount":1000,"currency":"USD","payment":"382c1eb2e902eda2037e.1","reference":"pi_ba93437e2e60699d287fcb24"}},"origins":["provider"],"session":"call.charge.record:bb47ca5557668064e17d526adda2053f","subject":"stripe","type":"start"},"flow":"qjjAOsw5ctxbbh1YLWrAZvjQerks-z1NlAezq7xRcCY","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"4f-UxdA94UbENLZXox0ZU_VjysJzOb5G-MlJ8MhWDsU"}	sNJlarai-Loe_svCrNDuV5ALwpheoZywoF8kYPAzxxU
call.charge.record:bb47ca5557668064e17d526adda2053f	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"charge.record","role":"tool"},"at":1767614410666,"call":1,"output":null,"type":"result"},"flow":"qjjAOsw5ctxbbh1YLWrAZvjQerks-z1NlAezq7xRcCY","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"sNJlarai-Loe_svCrNDuV5ALwpheoZywoF8kYPAzxxU","seq":2,"state":"cN5IUv_AHxM4hxZ5GqXAcPCEFcoUlkAyscTGebjHftE"}	fJxl2vnFx9bTo-zVdMDXaPSpUrIxqoK2hGMcgnegvKw
order:382c1eb2e902eda2037e	4	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"order":"382c1eb2e902eda2037e"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":3,"origins":["customer"],"tool":"order.book"}],"cause":"entry:call.charge.record:bb47ca5557668064e17d526adda2053f#1","event":{"actor":{"id":"call.charge.record","role":"flow"},"at":1767614410671,"data":{},"name":"paid","origins":["provider"],"type":"fact"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"eXcEpAbl3aRJ0fwGY4KFA-LNhqyKkNN2lEr2jvDVIK4","seq":4,"state":"HfL5g-3wahdcW9bCnKiOZv5R2pZ2wR3DDJJ_ocvLfhE"}	JYWgEDDHkaOwbe5JS-O5Ne6c8eIQVNmYIeh3SFSYivM
order:382c1eb2e902eda2037e	5	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"order":"382c1eb2e902eda2037e"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":4,"origins":["customer"],"tool":"document.issueReceipt"}],"cause":"entry:4","event":{"actor":{"id":"order.book","role":"tool"},"at":1767614410690,"call":3,"output":"confirmed","type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"JYWgEDDHkaOwbe5JS-O5Ne6c8eIQVNmYIeh3SFSYivM","seq":5,"state":"UD42TgZ2IH67jLB4vS6SCfBwEyYoDjMNBE_dK3Rty6U"}	yBc4_ZInQBJ6CoW08ovl7nPmKnQLxW4MURiHGscWZs0
order:382c1eb2e902eda2037e	6	{"calls":[],"cause":"entry:5","event":{"actor":{"id":"document.issueReceipt","role":"tool"},"at":1767614410693,"call":4,"output":null,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"yBc4_ZInQBJ6CoW08ovl7nPmKnQLxW4MURiHGscWZs0","seq":6,"state":"6M8NFY_1B0mLE6OkSSKjvm4fRSfUN2FUWAqIVGrepT8"}	QfeLXVrv_ITIgjUYApuQNEKix32ZpE95jkv_Krn08m8
call.refund.request:d7638f34805b8f9a7daa.f43c5625196612781673	1	{"calls":[{"actor":{"id":"2b9d940b-ae61-460e-a8e2-664c9d27fdba","role":"manager"},"args":{"order":"d7638f34805b8f9a7daa","reason":"vault:HWyJP9yTEf7_AIu7LHePFw","restock":false,"what":{"amount":300}},"decision":{"context":{"amount":300,"currency":"USD","order":"d7638f34805b8f9a7daa","refundable":1000,"total":300},"effect":"allow","rule":"managers-refund"},"id":1,"origins":["staff"],"tool":"refund.request"}],"cause":"request:102208a3-6950-4b84-af5a-8df63d9b4e0f","event":{"actor":{"id":"2b9d940b-ae61-460e-a8e2-664c9d27fdba","role":"manager"},"at":1767614410772,"input":{"args":{"order":"d7638f34805b8f9a7daa","reason":"vault:HWyJP9yTEf7_AIu7LHePFw","restock":false,"what":{"amount":300}}},"origins":["staff"],"session":"call.refund.request:d7638f34805b8f9a7daa.f43c5625196612781673","subject":"187c13f7-216b-44eb-8e8d-56f7184026e3","type":"start"},"flow":"Y3Wy-Fmbey7KMTO8tsfclgICvHw3p2fKuMVcKQHuA3s","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"pdDY9g-YMlwj-N_zX4GxwzasPUuSh2S4SNUt8getRdA"}	Eg2DslfRUQBKvFpuSFaiWdtykPa0Y_hiEJmvg7cJ1wE
call.refund.request:d7638f34805b8f9a7daa.f43c5625196612781673	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"refund.request","role":"tool"},"at":1767614410823,"call":1,"output":{"amount":300,"id":"d7638f34805b8f9a7daa.r1"},"type":"result"},"flow":"Y3Wy-Fmbey7KMTO8tsfclgICvHw3p2fKuMVcKQHuA3s","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"Eg2DslfRUQBKvFpuSFaiWdtykPa0Y_hiEJmvg7cJ1wE","seq":2,"state":"AyQvO1pfdF47L8nmoyAF7Vf8bOe1Irk46UYkLCPE2ng"}	FvSWB3pehUTTb7A5BTLI4BlHbe78ENIC_hf0vsrPG0U
refund:d7638f34805b8f9a7daa.r1	1	{"calls":[{"actor":{"id":"refund","role":"flow"},"args":{"amount":300,"charge":"pi_b7365607876ffe2a44c3187b","currency":"USD","method":"stripe","refund":"d7638f34805b8f9a7daa.r1","since":1767614410782,"telegram":"vault:DtQ9u4ZFrxY92ntgfmrUrA"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":1,"origins":["staff"],"tool":"refund.send"}],"cause":"entry:call.refund.request:d7638f34805b8f9a7daa.f43c5625196612781673#1","event":{"actor":{"id":"call.refund.request","role":"flow"},"at":1767614410829,"input":{"wanted":{"amount":300,"charge":"pi_b7365607876ffe2a44c3187b","currency":"USD","method":"stripe","refund":"d7638f34805b8f9a7daa.r1","since":1767614410782,"telegram":"vault:DtQ9u4ZFrxY92ntgfmrUrA"}},"origins":["staff"],"session":"refund:d7638f34805b8f9a7daa.r1","subject":"187c13f7-216b-44eb-8e8d-56f7184026e3","type":"start"},"flow":"LlYIUbfUlpZDBAKfuToFzJiniGiDSd4WsjBLS06yo58","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"9qxsWDRjsUpfXi0QDu3ixH8WwdNXMqiCVbpbyjdmsmc"}	fCxobr7obXjSDF5ttjSKQtFCV31OeJO_vtHy8n_9Oqs
refund:d7638f34805b8f9a7daa.r1	2	{"calls":[{"actor":{"id":"refund","role":"flow"},"args":{"outcome":{"reference":"re_d6d5757ebaa31492e2244a27","status":"succeeded"},"problem":null,"refund":"d7638f34805b8f9a7daa.r1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["provider","staff"],"tool":"refund.record"}],"cause":"entry:1","event":{"actor":{"id":"refund.send","role":"tool"},"at":1767614410853,"call":1,"origin":"provider","output":{"reference":"re_d6d5757ebaa31492e2244a27","status":"succeeded"},"type":"result"},"flow":"LlYIUbfUlpZDBAKfuToFzJiniGiDSd4WsjBLS06yo58","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"fCxobr7obXjSDF5ttjSKQtFCV31OeJO_vtHy8n_9Oqs","seq":2,"state":"TU3lqz6f_mRuGvcn_bcnZk5Q9bKZUxsotblWbPa-efk"}	JP1vl9w7ut2CSOnNBVHBgc5vaEO_JBp6FMGrKgqNl0Y
refund:d7638f34805b8f9a7daa.r1	3	{"calls":[],"cause":"entry:2","event":{"actor":{"id":"refund.record","role":"tool"},"at":1767614410859,"call":2,"output":null,"type":"result"},"flow":"LlYIUbfUlpZDBAKfuToFzJiniGiDSd4WsjBLS06yo58","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"JP1vl9w7ut2CSOnNBVHBgc5vaEO_JBp6FMGrKgqNl0Y","seq":3,"state":"fwozXeBoMb9ht8Ol7o6S06MM7LdG-XZwALBFMjOyoSI"}	Zh5QLMXPP76wN8WY6KOLA5_hQmQCzcpU__-aHiWBThQ
call.document.followRefund:d7638f34805b8f9a7daa.r1.succeeded	1	{"calls":[{"actor":{"id":"refund","role":"flow"},"args":{"refund":"d7638f34805b8f9a7daa.r1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":1,"origins":["provider","staff"],"tool":"document.followRefund"}],"cause":"entry:refund:d7638f34805b8f9a7daa.r1#2","event":{"actor":{"id":"refund","role":"flow"},"at":1767614410864,"input":{"args":{"refund":"d7638f34805b8f9a7daa.r1"}},"origins":["provider","staff"],"session":"call.document.followRefund:d7638f34805b8f9a7daa.r1.succeeded","subject":"187c13f7-216b-44eb-8e8d-56f7184026e3","type":"start"},"flow":"AWkZH_42DiNEzG7WZ8n-aBSfNZgx0vishpJKmpnu2sk","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"nUKSD4mACV4OoecQ2dtQf6QnNz0ZzGO9d-325Sgm-Ak"}	DEyJnO19UOQKqTj7mAOm9iy_EfSYnmg8jZdPEbvCdfw
call.document.followRefund:d7638f34805b8f9a7daa.r1.succeeded	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"document.followRefund","role":"tool"},"at":1767614410889,"call":1,"output":null,"type":"result"},"flow":"AWkZH_42DiNEzG7WZ8n-aBSfNZgx0vishpJKmpnu2sk","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"DEyJnO19UOQKqTj7mAOm9iy_EfSYnmg8jZdPEbvCdfw","seq":2,"state":"2rC6-9qPJqJnKn0EBeHkjr2WmRwn6PAiaTvR5ZV5Cas"}	hBHyAt0zogE0vbsoVj7kI-5ZVC87cc9Z_P7iMMj2xCY
call.approval.record:zzSb_TUawuJFzBZSA6uteQQ08z_D0pbM2SJzXnvVkW0.held	1	{"calls":[{"actor":{"id":"runtime","role":"runtime"},"args":{"hash":"zzSb_TUawuJFzBZSA6uteQQ08z_D0pbM2SJzXnvVkW0","held":{"awaits":"approval","context":{"amount":700,"currency":"USD","order":"382c1eb2e902eda2037e","refundable":1000,"standing":{"role":"manager","waived":false},"total":700},"person":{"id":"2b9d940b-ae61-460e-a8e2-664c9d27fdba","role":"manager"},"request":{"actor":{"id":"2b9d940b-ae61-460e-a8e2-664c9d27fdba","role":"manager"},"args":{"order":"382c1eb2e902eda2037e","reason":"vault:_0JfI6FyCFOmk7v-cghR0g","restock":false,"what":{"amount":700}},"origins":["staff"],"tool":"refund.request"},"rule":"second-person-for-refunds","session":"call.refund.request:382c1eb2e902eda2037e.18d582d048c0e34ab190","until":1767700810932}},"decision":{"context":{},"effect":"allow","rule":"runtime-reports-holds"},"id":1,"origins":[],"tool":"approval.record"}],"cause":"session:call.refund.request:382c1eb2e902eda2037e.18d582d048c0e34ab190","event":{"actor":{"id":"runtime","role":"runtime"},"at":1767614410942,"input":{"args":{"hash":"zzSb_TUawuJFzBZSA6uteQQ08z_D0pbM2SJzXnvVkW0","held":{"awaits":"approval","context":{"amount":700,"currency":"USD","order":"382c1eb2e902eda2037e","refundable":1000,"standing":{"role":"manager","waived":false},"total":700},"person":{"id":"2b9d940b-ae61-460e-a8e2-664c9d27fdba","role":"manager"},"request":{"actor":{"id":"2b9d940b-ae61-460e-a8e2-664c9d27fdba","role":"manager"},"args":{"order":"382c1eb2e902eda2037e","reason":"vault:_0JfI6FyCFOmk7v-cghR0g","restock":false,"what":{"amount":700}},"origins":["staff"],"tool":"refund.request"},"rule":"second-person-for-refunds","session":"call.refund.request:382c1eb2e902eda2037e.18d582d048c0e34ab190","until":1767700810932}}},"origins":[],"session":"call.approval.record:zzSb_TUawuJFzBZSA6uteQQ08z_D0pbM2SJzXnvVkW0.held","subject":"runtime","type":"start"},"flow":"mL6cq_EE-JkHMZ4NbkCzHkjPOhqv0lHnEjL4fjGr7Ig","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"cblJ4FYpBcL1K8xZniceKKq5EYNylglp1AB9yoTxQbI"}	liRfoAohTQxxeqHYbXu6YHzj2ORis6mJbTotQGP789U
call.approval.record:zzSb_TUawuJFzBZSA6uteQQ08z_D0pbM2SJzXnvVkW0.held	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"approval.record","role":"tool"},"at":1767614410982,"call":1,"output":null,"type":"result"},"flow":"mL6cq_EE-JkHMZ4NbkCzHkjPOhqv0lHnEjL4fjGr7Ig","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"liRfoAohTQxxeqHYbXu6YHzj2ORis6mJbTotQGP789U","seq":2,"state":"931wmdp2ezSqJiqZ5Vr-Yxj26er22u8gwdpehIJAGIQ"}	WKylBySYzCSUCr6yYeQRBV0CI-BeT8I_Df6ilA0uACQ
order:061195d14d7f5b9e0d35	1	{"calls":[{"actor":{"id":"187c13f7-216b-44eb-8e8d-56f7184026e3","role":"customer"},"args":{"customer":"187c13f7-216b-44eb-8e8d-56f7184026e3","expectedTotal":1000,"fulfilment":"pickup","id":"061195d14d7f5b9e0d35","items":[],"method":"stripe","offer":null,"slot":null},"decision":{"context":{},"effect":"allow","rule":"own-order"},"id":1,"origins":["customer"],"tool":"order.place"}],"cause":"request:29beeb04-805f-411d-86fd-b39886f76304","event":{"actor":{"id":"187c13f7-216b-44eb-8e8d-56f7184026e3","role":"customer"},"at":1767614411022,"input":{"customer":"187c13f7-216b-44eb-8e8d-56f7184026e3","expectedTotal":1000,"fulfilment":"pickup","id":"061195d14d7f5b9e0d35","items":[],"method":"stripe","offer":null,"slot":null},"origins":["customer"],"session":"order:061195d14d7f5b9e0d35","subject":"187c13f7-216b-44eb-8e8d-56f7184026e3","type":"start"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"I4ypHHDmYsogXViT06mkmNAsG8GdMQouAW3-4y2wY98"}	g9CA85h8-cjZXKRiijFVGMi8HDcXzXfzAsQMFjA5pSk
order:061195d14d7f5b9e0d35	2	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"method":"stripe","order":"061195d14d7f5b9e0d35"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["customer"],"tool":"order.bill"}],"cause":"entry:1","event":{"actor":{"id":"order.place","role":"tool"},"at":1767614411035,"call":1,"output":1767616211029,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"g9CA85h8-cjZXKRiijFVGMi8HDcXzXfzAsQMFjA5pSk","seq":2,"state":"b3xQknKlgEJCzONhW2Lhh88OVpuvJhk2e2TawPxnxBU"}	5GHbwC_wmS2SDthz5_veO4jRQvE72evpRhokqIGYXAI
order:061195d14d7f5b9e0d35	3	{"calls":[],"cause":"entry:2","event":{"actor":{"id":"order.bill","role":"tool"},"at":1767614411042,"call":2,"output":1767616211029,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"5GHbwC_wmS2SDthz5_veO4jRQvE72evpRhokqIGYXAI","seq":3,"state":"5TDOp_nuQTEtwMcAhgWrhFHPcdoyHz4pteFVcKUZwjw"}	X48UBCTreUFwWKppKwfWZncOvib4YqAx6Aq3XL6Xx9k
call.refund.request:382c1eb2e902eda2037e.18d582d048c0e34ab190	1	{"calls":[{"actor":{"id":"2b9d940b-ae61-460e-a8e2-664c9d27fdba","role":"manager"},"args":{"order":"382c1eb2e902eda2037e","reason":"vault:_0JfI6FyCFOmk7v-cghR0g","restock":false,"what":{"amount":700}},"decision":{"context":{"amount":700,"currency":"USD","order":"382c1eb2e902eda2037e","refundable":1000,"standing":{"role":"manager","waived":false},"total":700},"effect":"approve","rule":"second-person-for-refunds"},"id":1,"origins":["staff"],"tool":"refund.request"}],"cause":"request:8b4016b5-31e8-4cd6-b6be-aae4c2831f8a","event":{"actor":{"id":"2b9d940b-ae61-460e-a8e2-664c9d27fdba","role":"manager"},"at":1767614410921,"input":{"args":{"order":"382c1eb2e902eda2037e","reason":"vault:_0JfI6FyCFOmk7v-cghR0g","restock":false,"what":{"amount":700}}},"origins":["staff"],"session":"call.refund.request:382c1eb2e902eda2037e.18d582d048c0e34ab190","subject":"187c13f7-216b-44eb-8e8d-56f7184026e3","type":"start"},"flow":"Y3Wy-Fmbey7KMTO8tsfclgICvHw3p2fKuMVcKQHuA3s","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"_oYCxsRAPUGkAOJDETli3kF9wn6FCZ1quT6WOS_pdeU"}	CbIN2VXQnuBt6vdSrinzb2Jsz_Pl6rWEvCeSYojqH8o
call.refund.request:382c1eb2e902eda2037e.18d582d048c0e34ab190	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"runtime","role":"runtime"},"at":1767614410932,"awaits":"approval","call":1,"type":"held","until":1767700810932},"flow":"Y3Wy-Fmbey7KMTO8tsfclgICvHw3p2fKuMVcKQHuA3s","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"CbIN2VXQnuBt6vdSrinzb2Jsz_Pl6rWEvCeSYojqH8o","seq":2,"state":"vbsrH_U7b_aidgoKS7xj9P0glf4n6nw9LBAosDB6Ik8"}	2gM1LXT8qIGK0Tsh2CERyEKSCVzB9TWOMBHp6PbKMi8
call.cart.setItem:45d4675c-c4db-4c23-82cb-f108d188db65	1	{"calls":[{"actor":{"id":"187c13f7-216b-44eb-8e8d-56f7184026e3","role":"customer"},"args":{"customer":"187c13f7-216b-44eb-8e8d-56f7184026e3","quantity":1,"variant":2},"decision":{"context":{},"effect":"allow","rule":"own-cart"},"id":1,"origins":["customer"],"tool":"cart.setItem"}],"cause":"request:c106fec6-1796-4169-aa10-d0d2ad480d9b","event":{"actor":{"id":"187c13f7-216b-44eb-8e8d-56f7184026e3","role":"customer"},"at":1767614410973,"input":{"args":{"customer":"187c13f7-216b-44eb-8e8d-56f7184026e3","quantity":1,"variant":2}},"origins":["customer"],"session":"call.cart.setItem:45d4675c-c4db-4c23-82cb-f108d188db65","subject":"187c13f7-216b-44eb-8e8d-56f7184026e3","type":"start"},"flow":"sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"jE66PcxbDydAVNre3jHeynhxMH7LSzE_lW9N1ielpqU"}	fNUbCfWk3VqNh7zJyOpyzzZfSCwo5gU4131FOuVwdOM
call.cart.setItem:45d4675c-c4db-4c23-82cb-f108d188db65	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"cart.setItem","role":"tool"},"at":1767614410989,"call":1,"output":null,"type":"result"},"flow":"sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"fNUbCfWk3VqNh7zJyOpyzzZfSCwo5gU4131FOuVwdOM","seq":2,"state":"yXe0KS__-vxpsqfYWc-kOFfL3gvkiiayQ5woXDw155U"}	QEqroxERQF8YxSJNN7ZnkzcfRF25SfSC8oeSFqnMVqQ
payment:061195d14d7f5b9e0d35.1	1	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"payment":"061195d14d7f5b9e0d35.1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":1,"origins":["customer"],"tool":"payment.start"}],"cause":"entry:order:061195d14d7f5b9e0d35#2","event":{"actor":{"id":"order","role":"flow"},"at":1767614411045,"input":{"sale":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1767616211029,"language":"en","method":"stripe","payment":"061195d14d7f5b9e0d35.1","since":1767614411036,"title":"Order #4 · Tillroll"}},"origins":["customer"],"session":"payment:061195d14d7f5b9e0d35.1","subject":"187c13f7-216b-44eb-8e8d-56f7184026e3","type":"start"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"YTTw6VWyvnWSoUWKkgmOF1zhmOUoDk8sl-No3OTTGyE"}	H_ruurgNRR0mBg1KVLv2KbksO4NrXiURdTbWC3davtk
payment:061195d14d7f5b9e0d35.1	2	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1767616211029,"language":"en","method":"stripe","payment":"061195d14d7f5b9e0d35.1","since":1767614411036,"title":"Order #4 · Tillroll"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["customer"],"tool":"payment.offer"}],"cause":"entry:1","event":{"actor":{"id":"payment.start","role":"tool"},"at":1767614411046,"call":1,"output":null,"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"H_ruurgNRR0mBg1KVLv2KbksO4NrXiURdTbWC3davtk","seq":2,"state":"kvp2bED-I4iBpdj0aVA2gBz_hhkl7Ani6et-DaVG9ok"}	KT2_V56fLMMZGqDg4QScM1aXydvjDHbKbenVTjIrLCE
payment:061195d14d7f5b9e0d35.1	3	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"offer":{"reference":"cs_live_2143eb685137390c7c712310","url":"http://127.0.0.1:39225/checkout/cs_live_2143eb685137390c7c712310"},"payment":"061195d14d7f5b9e0d35.1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":3,"origins":["customer","provider"],"tool":"payment.show"}],"cause":"entry:2","event":{"actor":{"id":"payment.offer","role":"tool"},"at":1767614411069,"call":2,"origin":"provider","output":{"reference":"cs_live_2143eb685137390c7c712310","url":"http://127.0.0.1:39225/checkout/cs_live_2143eb685137390c7c712310"},"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"KT2_V56fLMMZGqDg4QScM1aXydvjDHbKbenVTjIrLCE","seq":3,"state":"w7J4Vnl5_bzPYS-aPG4pWnKKYz-HEtBVrgcOYqNJPD4"}	7temBOImarzSbKwea0rNOuIuJlK7LCuTcDyQOWpfUmI
payment:061195d14d7f5b9e0d35.1	4	{"calls":[],"cause":"entry:3","event":{"actor":{"id":"payment.show","role":"tool"},"at":1767614411071,"call":3,"output":null,"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"7temBOImarzSbKwea0rNOuIuJlK7LCuTcDyQOWpfUmI","seq":4,"state":"mW6Dva8rDaXPf4k3ogc2Uo0u6ji0N9ovRXlpoYs0Mvc"}	JQz-DGsKsNQyPN7YLpASmULCfV4PhZvk4Kx0nL4d9HQ
call.cart.setItem:092acf92-e78e-4468-9eac-c74559518380	1	{"calls":[{"actor":{"id":"187c13f7-216b-44eb-8e8d-56f7184026e3","role":"customer"},"args":{"customer":"187c13f7-216b-44eb-8e8d-56f7184026e3","quantity":1,"variant":3},"decision":{"context":{},"effect":"allow","rule":"own-cart"},"id":1,"origins":["customer"],"tool":"cart.setItem"}],"cause":"request:b4f367ba-22fb-4402-a82c-b60849f30a00","event":{"actor":{"id":"187c13f7-216b-44eb-8e8d-56f7184026e3","role":"customer"},"at":1767614411084,"input":{"args":{"customer":"187c13f7-216b-44eb-8e8d-56f7184026e3","quantity":1,"variant":3}},"origins":["customer"],"session":"call.cart.setItem:092acf92-e78e-4468-9eac-c74559518380","subject":"187c13f7-216b-44eb-8e8d-56f7184026e3","type":"start"},"flow":"sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"UmovnXQjggfj2-OZnz_y_Spby5skPkuqFlsUIw0Le3E"}	1Y_R91oogwQCxsJwHvIVkiAFxc63XY4iPJA4Df-8lg8
call.cart.setItem:092acf92-e78e-4468-9eac-c74559518380	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"cart.setItem","role":"tool"},"at":1767614411092,"call":1,"output":null,"type":"result"},"flow":"sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"1Y_R91oogwQCxsJwHvIVkiAFxc63XY4iPJA4Df-8lg8","seq":2,"state":"-C6Gw3qyrgm_qvpTf4X8Vteee9im-hssN7t119nD1K4"}	qevR1Mnc_-4OomqrT_VIVXR9CegUtbmznX3d4c7Df6s
order:82bf70ded6484f3abc0e	1	{"calls":[{"actor":{"id":"187c13f7-216b-44eb-8e8d-56f7184026e3","role":"customer"},"args":{"customer":"187c13f7-216b-44eb-8e8d-56f7184026e3","expectedTotal":50,"fulfilment":"digital","id":"82bf70ded6484f3abc0e","items":[],"method":"stars","offer":null,"slot":null},"decision":{"context":{},"effect":"allow","rule":"own-order"},"id":1,"origins":["customer"],"tool":"order.place"}],"cause":"request:df6962e2-69c3-4210-ba6d-d691d8393afe","event":{"actor":{"id":"187c13f7-216b-44eb-8e8d-56f7184026e3","role":"customer"},"at":1767614411101,"input":{"customer":"187c13f7-216b-44eb-8e8d-56f7184026e3","expectedTotal":50,"fulfilment":"digital","id":"82bf70ded6484f3abc0e","items":[],"method":"stars","offer":null,"slot":null},"origins":["customer"],"session":"order:82bf70ded6484f3abc0e","subject":"187c13f7-216b-44eb-8e8d-56f7184026e3","type":"start"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"Gt_-CRRgCvYQ3l5kyR7xCybYnjmT9kPTLGsYO_HcHrI"}	GarTRgiDLlxamLmXnhKKhjSd_WDYxdcX0-DINR1pY1Y
order:82bf70ded6484f3abc0e	2	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"method":"stars","order":"82bf70ded6484f3abc0e"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["customer"],"tool":"order.bill"}],"cause":"entry:1","event":{"actor":{"id":"order.place","role":"tool"},"at":1767614411110,"call":1,"output":1767616211105,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"GarTRgiDLlxamLmXnhKKhjSd_WDYxdcX0-DINR1pY1Y","seq":2,"state":"7HCDYZJgIrKXl5gsBUMRIAFoq2n6Yp25ecuF7SuydTg"}	nBWbDMCzGPZxZLqKvddKE1BftZpeX5c4bsWnzyQWBC8
order:82bf70ded6484f3abc0e	3	{"calls":[],"cause":"entry:2","event":{"actor":{"id":"order.bill","role":"tool"},"at":1767614411120,"call":2,"output":1767616211105,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"nBWbDMCzGPZxZLqKvddKE1BftZpeX5c4bsWnzyQWBC8","seq":3,"state":"TPpM4wySvrwYVp-hBdQCAP7Hj9mgapsL2HrU0Tud7Co"}	U43yZhD_8yDvYn_VBYW_LWj7V_lnC9GED5y6ov2NOj4
payment:82bf70ded6484f3abc0e.1	1	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"payment":"82bf70ded6484f3abc0e.1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":1,"origins":["customer"],"tool":"payment.start"}],"cause":"entry:order:82bf70ded6484f3abc0e#2","event":{"actor":{"id":"order","role":"flow"},"at":1767614411129,"input":{"sale":{"amount":50,"currency":"XTR","description":"1 × Game","expiresAt":1767616211105,"language":"en","method":"stars","payment":"82bf70ded6484f3abc0e.1","since":1767614411110,"title":"Order #5 · Tillroll"}},"origins":["customer"],"session":"payment:82bf70ded6484f3abc0e.1","subject":"187c13f7-216b-44eb-8e8d-56f7184026e3","type":"start"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"7-ws61T78C52Q75S_1dBit9ZA4kbyukp6vNi87kHQvk"}	eqtxoWIKVzlFCAkteYvlLNRUzC2bkU--bheNqjf3XBo
payment:82bf70ded6484f3abc0e.1	2	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"amount":50,"currency":"XTR","description":"1 × Game","expiresAt":1767616211105,"language":"en","method":"stars","payment":"82bf70ded6484f3abc0e.1","since":1767614411110,"title":"Order #5 · Tillroll"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["customer"],"tool":"payment.offer"}],"cause":"entry:1","event":{"actor":{"id":"payment.start","role":"tool"},"at":1767614411131,"call":1,"output":null,"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"eqtxoWIKVzlFCAkteYvlLNRUzC2bkU--bheNqjf3XBo","seq":2,"state":"sHMJqtWrf_JbPYBV7PvzDjvX47cOiJIdzeYAAT_bZ0c"}	lg4BtMXrpMRcrLmP9BjWhKfbrSloFsLc3RRYW75O6yI
payment:82bf70ded6484f3abc0e.1	3	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"offer":{"reference":null,"url":"https://t.me/$mt9HiLpbJ64suuNCg3tr5-hx"},"payment":"82bf70ded6484f3abc0e.1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":3,"origins":["customer","provider"],"tool":"payment.show"}],"cause":"entry:2","event":{"actor":{"id":"payment.offer","role":"tool"},"at":1767614411146,"call":2,"origin":"provider","output":{"reference":null,"url":"https://t.me/$mt9HiLpbJ64suuNCg3tr5-hx"},"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"lg4BtMXrpMRcrLmP9BjWhKfbrSloFsLc3RRYW75O6yI","seq":3,"state":"8SeH0zyVfcjVOFdWhticHgJGtkTbz01AJxwMeKsnOQE"}	JLuRt2kr-gY5tPHHzpAbnTk4xDBj3nWANLJ0f4vtPa8
payment:82bf70ded6484f3abc0e.1	4	{"calls":[],"cause":"entry:3","event":{"actor":{"id":"payment.show","role":"tool"},"at":1767614411157,"call":3,"output":null,"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"JLuRt2kr-gY5tPHHzpAbnTk4xDBj3nWANLJ0f4vtPa8","seq":4,"state":"3P7s6qYAAjo9TFYi6abp9gu2sHFfUN7etMDi747sBeU"}	y44hYnTmCOJirtAjroPktxIbVjXrwdikixyRwTnZz7w
call.journal.seal:c611baef-4d16-47cf-a9b2-4acc92e52e3e	1	{"calls":[{"actor":{"id":"operator","role":"owner"},"args":{},"decision":{"context":{},"effect":"allow","rule":"owners-seal"},"id":1,"origins":["staff"],"tool":"journal.seal"}],"cause":"command","event":{"actor":{"id":"operator","role":"owner"},"at":1767614417145,"input":{"args":{}},"origins":["staff"],"session":"call.journal.seal:c611baef-4d16-47cf-a9b2-4acc92e52e3e","subject":"operator","type":"start"},"flow":"XAu2Yc7zhnd3YyZyNfPrmFieVYD3DAXdeiJKATj2S9g","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"jyil4wFeO809dtoAcQzDQa7z0fAktAQSY5mTkbyNWdA"}	ouM2SZVXnuGLqHiT49p3DoL1A8zrlSFteCI4eJ1xR9U
call.journal.seal:c611baef-4d16-47cf-a9b2-4acc92e52e3e	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"journal.seal","role":"tool"},"at":1767614417257,"call":1,"output":{"at":1767614417159,"digest":"Kb70sv6883kzNg_KiO6-vGFER-dwDgq57fCm92dG_sM","number":1,"previous":null,"sessions":35},"type":"result"},"flow":"XAu2Yc7zhnd3YyZyNfPrmFieVYD3DAXdeiJKATj2S9g","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"ouM2SZVXnuGLqHiT49p3DoL1A8zrlSFteCI4eJ1xR9U","seq":2,"state":"ivRczNxmPoDwWq4KhdyGGl-HJb0ar2XS78AuLqJaNZY"}	d7VgPdoTcbreunkpIlEdgDySdNWj2RTDlFtd_7U4E6A
\.


--
-- Data for Name: kept_blocks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.kept_blocks (hash, expires_at) FROM stdin;
\.


--
-- Data for Name: kept_buyers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.kept_buyers (subject, expires_at) FROM stdin;
\.


--
-- Data for Name: keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.keys (variant_id, hash, secret, order_id, shown) FROM stdin;
3	60151c1fdd1a22bbf7ced40f573d05f94e73bd75ad7f12608cc0fd25b4ba18d2	vault:OCaAFQBdcezEMVyYPzbUOQ	82bf70ded6484f3abc0e	f
\.


--
-- Data for Name: mcp_tokens; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.mcp_tokens (id, hash, name, person, role, created_at) FROM stdin;
\.


--
-- Data for Name: model_usage; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.model_usage (day, payer, requests) FROM stdin;
\.


--
-- Data for Name: notices; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.notices (id, lane, bulk, due_at, failures, notice) FROM stdin;
42	79cfc0da-2fe1-42df-95d3-4e4bf60b635a	f	1767614417159	0	{"key": "seal", "right": "own", "digest": "Kb70sv6883kzNg_KiO6-vGFER-dwDgq57fCm92dG_sM", "number": 1, "previous": null}
\.


--
-- Data for Name: offers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.offers (id, customer, currency, priced, note, expires_at, "order") FROM stdin;
\.


--
-- Data for Name: opt_outs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.opt_outs (customer) FROM stdin;
\.


--
-- Data for Name: orders; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.orders (id, number, customer, status, ending, fulfilment, method, currency, priced, units, coupon, zone, name, address, postcode, phone, note, company, tax_id, tracking, test, created_at, expires_at, paid_at, pickup_at, confirmed_at, reminded_at) FROM stdin;
68cf8e7279f44bd6cf47	1	187c13f7-216b-44eb-8e8d-56f7184026e3	confirmed	\N	pickup	stripe	USD	{"tax": 0, "lines": [{"tax": 0, "title": "Mug", "total": 1000, "detail": null, "extras": [], "product": 2, "taxRate": 0, "variant": 2, "discount": 0, "quantity": 1, "subtotal": 1000, "unitPrice": 1000}], "taxes": [{"net": 1000, "tax": 0, "rate": 0}], "total": 1000, "delivery": null, "discount": 0, "subtotal": 1000, "taxIncluded": true}	[1]	\N	\N	vault:C6DeoU4qPxq4sAVoN2xHNw	\N	\N	\N	\N	\N	\N	\N	f	1767614405291	1767616205291	1767614407089	\N	1767614407089	\N
d7638f34805b8f9a7daa	2	187c13f7-216b-44eb-8e8d-56f7184026e3	confirmed	\N	pickup	stripe	USD	{"tax": 0, "lines": [{"tax": 0, "title": "Mug", "total": 1000, "detail": null, "extras": [], "product": 2, "taxRate": 0, "variant": 2, "discount": 0, "quantity": 1, "subtotal": 1000, "unitPrice": 1000}], "taxes": [{"net": 1000, "tax": 0, "rate": 0}], "total": 1000, "delivery": null, "discount": 0, "subtotal": 1000, "taxIncluded": true}	[1]	\N	\N	vault:C6DeoU4qPxq4sAVoN2xHNw	\N	\N	\N	\N	\N	\N	\N	f	1767614407346	1767616207346	1767614408995	\N	1767614408995	\N
382c1eb2e902eda2037e	3	187c13f7-216b-44eb-8e8d-56f7184026e3	confirmed	\N	pickup	stripe	USD	{"tax": 0, "lines": [{"tax": 0, "title": "Mug", "total": 1000, "detail": null, "extras": [], "product": 2, "taxRate": 0, "variant": 2, "discount": 0, "quantity": 1, "subtotal": 1000, "unitPrice": 1000}], "taxes": [{"net": 1000, "tax": 0, "rate": 0}], "total": 1000, "delivery": null, "discount": 0, "subtotal": 1000, "taxIncluded": true}	[1]	\N	\N	vault:C6DeoU4qPxq4sAVoN2xHNw	\N	\N	\N	\N	\N	\N	\N	f	1767614409071	1767616209071	1767614410672	\N	1767614410672	\N
061195d14d7f5b9e0d35	4	187c13f7-216b-44eb-8e8d-56f7184026e3	awaiting_payment	\N	pickup	stripe	USD	{"tax": 0, "lines": [{"tax": 0, "title": "Mug", "total": 1000, "detail": null, "extras": [], "product": 2, "taxRate": 0, "variant": 2, "discount": 0, "quantity": 1, "subtotal": 1000, "unitPrice": 1000}], "taxes": [{"net": 1000, "tax": 0, "rate": 0}], "total": 1000, "delivery": null, "discount": 0, "subtotal": 1000, "taxIncluded": true}	[1]	\N	\N	vault:C6DeoU4qPxq4sAVoN2xHNw	\N	\N	\N	\N	\N	\N	\N	f	1767614411029	1767616211029	\N	\N	\N	\N
82bf70ded6484f3abc0e	5	187c13f7-216b-44eb-8e8d-56f7184026e3	awaiting_payment	\N	digital	stars	XTR	{"tax": 0, "lines": [{"tax": 0, "title": "Game", "total": 50, "detail": null, "extras": [], "product": 3, "taxRate": 0, "variant": 3, "discount": 0, "quantity": 1, "subtotal": 50, "unitPrice": 50}], "taxes": [{"net": 50, "tax": 0, "rate": 0}], "total": 50, "delivery": null, "discount": 0, "subtotal": 50, "taxIncluded": true}	[1]	\N	\N	vault:C6DeoU4qPxq4sAVoN2xHNw	\N	\N	\N	\N	\N	\N	\N	f	1767614411105	1767616211105	\N	\N	\N	\N
\.


--
-- Data for Name: own_flows; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.own_flows (name, approved, pending, running, secret, clock, problem, problem_at) FROM stdin;
\.


--
-- Data for Name: payments; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.payments (id, order_id, sale, test, status, stopped, reference, url, problem, approved_at, check_at) FROM stdin;
68cf8e7279f44bd6cf47.1	68cf8e7279f44bd6cf47	{"since": 1767614405333, "title": "Order #1 · Tillroll", "amount": 1000, "method": "stripe", "payment": "68cf8e7279f44bd6cf47.1", "currency": "USD", "language": "en", "expiresAt": 1767616205291, "description": "1 × Mug"}	f	paid	f	cs_live_e7698de49104de62b3be4830	http://127.0.0.1:39225/checkout/cs_live_e7698de49104de62b3be4830	\N	\N	\N
82bf70ded6484f3abc0e.1	82bf70ded6484f3abc0e	{"since": 1767614411110, "title": "Order #5 · Tillroll", "amount": 50, "method": "stars", "payment": "82bf70ded6484f3abc0e.1", "currency": "XTR", "language": "en", "expiresAt": 1767616211105, "description": "1 × Game"}	f	open	f	\N	https://t.me/$mt9HiLpbJ64suuNCg3tr5-hx	\N	\N	\N
d7638f34805b8f9a7daa.1	d7638f34805b8f9a7daa	{"since": 1767614407386, "title": "Order #2 · Tillroll", "amount": 1000, "method": "stripe", "payment": "d7638f34805b8f9a7daa.1", "currency": "USD", "language": "en", "expiresAt": 1767616207346, "description": "1 × Mug"}	f	paid	f	cs_live_0df1d7a791b91f6f9844bc28	http://127.0.0.1:39225/checkout/cs_live_0df1d7a791b91f6f9844bc28	\N	\N	\N
382c1eb2e902eda2037e.1	382c1eb2e902eda2037e	{"since": 1767614409089, "title": "Order #3 · Tillroll", "amount": 1000, "method": "stripe", "payment": "382c1eb2e902eda2037e.1", "currency": "USD", "language": "en", "expiresAt": 1767616209071, "description": "1 × Mug"}	f	paid	f	cs_live_80f7e458546e5954cdb055e3	http://127.0.0.1:39225/checkout/cs_live_80f7e458546e5954cdb055e3	\N	\N	\N
061195d14d7f5b9e0d35.1	061195d14d7f5b9e0d35	{"since": 1767614411036, "title": "Order #4 · Tillroll", "amount": 1000, "method": "stripe", "payment": "061195d14d7f5b9e0d35.1", "currency": "USD", "language": "en", "expiresAt": 1767616211029, "description": "1 × Mug"}	f	open	f	cs_live_2143eb685137390c7c712310	http://127.0.0.1:39225/checkout/cs_live_2143eb685137390c7c712310	\N	\N	1767614415576
\.


--
-- Data for Name: picture_downloads; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.picture_downloads (url, picture, due_at, failures) FROM stdin;
\.


--
-- Data for Name: pictures; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.pictures (id, large, small) FROM stdin;
\.


--
-- Data for Name: policies; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.policies (hash, created_at, policy) FROM stdin;
q68QUNPjJIgL8LCjAe2gnzkFzlzYMk9G5dTanrGYbJA	1767614402817	{"rules":[{"id":"shipped-flows","when":"actor.role == \\"flow\\" && actor.id in [\\"customer\\",\\"menus\\",\\"import\\",\\"payment\\",\\"refund\\",\\"order\\",\\"support\\",\\"broadcast\\",\\"flow_clock\\",\\"report\\",\\"reportSchedule\\",\\"assistant\\"]","effect":"allow"},{"id":"owners-change-settings","tools":["settings.change"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"owners-reword-texts","tools":["wording.change"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"owners-link-the-group","tools":["group.link","group.unlink"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"own-chat","tools":["customer:ask","customer:rename"],"when":"context.starter == actor.id","effect":"allow"},{"id":"own-account","tools":["customer.setLanguage","staff.join"],"when":"args.customer == actor.id","effect":"allow"},{"id":"owners-change-people","tools":["staff.invite","staff.revoke","staff.setRole"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"managers-block","tools":["customer.setBlocked"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"runtime-raises","tools":["attention.raise"],"when":"actor.role == \\"runtime\\"","effect":"allow"},{"id":"managers-settle","tools":["attention.settle","session:retry"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-give-up","tools":["session:cancel"],"when":"actor.role in [\\"manager\\",\\"owner\\"] && (context.flow in [\\"payment\\",\\"report\\",\\"assistant\\"] || [\\"call.refund.request\\", \\"call.catalog.\\", \\"call.coupon.\\", \\"call.settings.\\", \\"call.wording.\\"].exists(start, context.flow.startsWith(start)))","effect":"allow"},{"id":"owners-seal","tools":["journal.seal"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"staff-mark-sold-out","tools":["catalog.setSoldOut"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-keep-the-catalog","tools":["catalog.save","catalog.remove","catalog.renameCategory","catalog.translateCategory","catalog.orderCategories","catalog.addKeys"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-import","tools":["import:revise","import:apply"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-cancel-imports","tools":["session:cancel"],"when":"context.flow == \\"import\\" && actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-keep-coupons","tools":["coupon.save","coupon.end"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"providers-report","tools":["stripe.lookUp","charge.record","charge.recordFees","dispute.record"],"when":"actor.role == \\"provider\\"","effect":"allow"},{"id":"staff-take-payment","tools":["charge.recordByHand"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-confirm-refunds","tools":["refund.confirm","charge.giveBack"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"staff-pause-the-shop","tools":["shop.pause"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"own-cart","tools":["cart.setItem","cart.choose"],"when":"args.customer == actor.id","effect":"allow"},{"id":"own-order","tools":["order.place"],"when":"args.customer == actor.id && args.fulfilment != \\"counter\\"","effect":"allow"},{"id":"staff-ring-up-sales","tools":["order.place"],"when":"args.customer == actor.id && actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"pay-own-order","tools":["order:pay"],"when":"context.starter == actor.id","effect":"allow"},{"id":"cancel-own-order-early","tools":["order:cancel"],"when":"context.starter == actor.id && context.state in [\\"awaiting_payment\\", \\"last_chance\\", \\"confirmed\\"]","effect":"allow"},{"id":"staff-fulfil","tools":["order:accept","order:ready","order:ship","order:done","order:cancel"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-refund","tools":["refund.request","refund.repeat"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"providers-report-refunds","tools":["refund.observe"],"when":"actor.role == \\"provider\\"","effect":"allow"},{"id":"owners-choose-the-currency","tools":["settings.setCurrency"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"runtime-reports-holds","tools":["approval.record"],"when":"actor.role == \\"runtime\\"","effect":"allow"},{"id":"those-asked-answer","tools":["session:answer"],"when":"has(context.answerers) && actor.id in context.answerers","effect":"allow"},{"id":"askers-withdraw","tools":["session:answer"],"when":"!args.approve && context.requester == actor.id","effect":"allow"},{"id":"owners-set-the-policy","tools":["policy.save"],"when":"actor.role in [\\"owner\\"] && !(\\"model\\" in origins)","effect":"allow"},{"id":"write-in-own-conversation","tools":["support:write"],"when":"context.starter == actor.id","effect":"allow"},{"id":"staff-answer","tools":["support:reply","support:close"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-broadcast","tools":["broadcast.open","broadcast:cancel"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"own-subscription","tools":["broadcast.subscribe"],"when":"args.customer == actor.id","effect":"allow"},{"id":"refunds-get-documents","tools":["document.followRefund"],"when":"actor.role == \\"flow\\"","effect":"allow"},{"id":"owners-keep-flows","tools":["flow.add","flow.review","flow.switch","flow.remove"],"when":"actor.role in [\\"owner\\"] && !(\\"model\\" in origins)","effect":"allow"},{"id":"own-flows-keep-count","tools":["flow.noteProblem","flow.readAnswer"],"when":"actor.role == \\"own_flow\\"","effect":"allow"},{"id":"flows-check-their-starter","tools":["flow.admit"],"when":"true","effect":"allow"},{"id":"people-answer-flows","tools":["flow.answer"],"when":"actor.role in [\\"customer\\",\\"staff\\",\\"manager\\",\\"accountant\\",\\"owner\\"]","effect":"allow"},{"id":"bookkeepers-make-reports","tools":["report.open"],"when":"args.person == actor.id && actor.role in [\\"manager\\",\\"accountant\\",\\"owner\\"]","effect":"allow"},{"id":"staff-close-the-day","tools":["report.open"],"when":"args.person == actor.id && args.wanted.kind == \\"close\\" && context.recent && actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"staff-discard-own-reports","tools":["report.discard"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"accountant\\",\\"owner\\"]","effect":"allow"},{"id":"bookkeepers-schedule-reports","tools":["report.schedule"],"when":"actor.role in [\\"manager\\",\\"accountant\\",\\"owner\\"]","effect":"allow"},{"id":"own-assistant","tools":["assistant.open"],"when":"args.person == actor.id && !(\\"model\\" in origins)","effect":"allow"},{"id":"answers-resume-the-assistant","tools":["assistant.resume"],"when":"actor.role == \\"flow\\" && actor.id == \\"call.approval.record\\"","effect":"allow"},{"id":"staff-keep-tokens","tools":["token.make","token.revoke"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"accountant\\",\\"owner\\"] && !(\\"model\\" in origins)","effect":"allow"},{"id":"owners-move-accounts","tools":["accounts.move"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"own-erasure","tools":["privacy.erase","privacy.withdraw"],"when":"args.customer == actor.id","effect":"allow"},{"id":"owners-erase","tools":["privacy.erase","privacy.withdraw","privacy.resume"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"owners-hear-of-backups","tools":["backups.report"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"owners-review-a-restore","tools":["restore.begin","restore.noteSearch","restore.confirm","restore.emptyPools","restore.dropSends","restore.finish"],"when":"actor.role in [\\"owner\\"] && !(\\"model\\" in origins)","effect":"allow"},{"id":"people-confirm-model-values","except":["customer.read","cart.read","order.read","product.read","assistant.think","assistant.check","model.choose","model.extract","model.write"],"when":"\\"model\\" in origins","effect":"confirm"},{"id":"models-never-answer","tools":["session:answer"],"when":"\\"model\\" in origins","effect":"deny"}]}
SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw	1767614404810	{"rules":[{"id":"shipped-flows","when":"actor.role == \\"flow\\" && actor.id in [\\"customer\\",\\"menus\\",\\"import\\",\\"payment\\",\\"refund\\",\\"order\\",\\"support\\",\\"broadcast\\",\\"flow_clock\\",\\"report\\",\\"reportSchedule\\",\\"assistant\\"]","effect":"allow"},{"id":"owners-change-settings","tools":["settings.change"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"owners-reword-texts","tools":["wording.change"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"owners-link-the-group","tools":["group.link","group.unlink"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"own-chat","tools":["customer:ask","customer:rename"],"when":"context.starter == actor.id","effect":"allow"},{"id":"own-account","tools":["customer.setLanguage","staff.join"],"when":"args.customer == actor.id","effect":"allow"},{"id":"owners-change-people","tools":["staff.invite","staff.revoke","staff.setRole"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"managers-block","tools":["customer.setBlocked"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"runtime-raises","tools":["attention.raise"],"when":"actor.role == \\"runtime\\"","effect":"allow"},{"id":"managers-settle","tools":["attention.settle","session:retry"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-give-up","tools":["session:cancel"],"when":"actor.role in [\\"manager\\",\\"owner\\"] && (context.flow in [\\"payment\\",\\"report\\",\\"assistant\\"] || [\\"call.refund.request\\", \\"call.catalog.\\", \\"call.coupon.\\", \\"call.settings.\\", \\"call.wording.\\"].exists(start, context.flow.startsWith(start)))","effect":"allow"},{"id":"owners-seal","tools":["journal.seal"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"staff-mark-sold-out","tools":["catalog.setSoldOut"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-keep-the-catalog","tools":["catalog.save","catalog.remove","catalog.renameCategory","catalog.translateCategory","catalog.orderCategories","catalog.addKeys"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-import","tools":["import:revise","import:apply"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-cancel-imports","tools":["session:cancel"],"when":"context.flow == \\"import\\" && actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-keep-coupons","tools":["coupon.save","coupon.end"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"providers-report","tools":["stripe.lookUp","charge.record","charge.recordFees","dispute.record"],"when":"actor.role == \\"provider\\"","effect":"allow"},{"id":"staff-take-payment","tools":["charge.recordByHand"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-confirm-refunds","tools":["refund.confirm","charge.giveBack"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"staff-pause-the-shop","tools":["shop.pause"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"own-cart","tools":["cart.setItem","cart.choose"],"when":"args.customer == actor.id","effect":"allow"},{"id":"own-order","tools":["order.place"],"when":"args.customer == actor.id && args.fulfilment != \\"counter\\"","effect":"allow"},{"id":"staff-ring-up-sales","tools":["order.place"],"when":"args.customer == actor.id && actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"pay-own-order","tools":["order:pay"],"when":"context.starter == actor.id","effect":"allow"},{"id":"cancel-own-order-early","tools":["order:cancel"],"when":"context.starter == actor.id && context.state in [\\"awaiting_payment\\", \\"last_chance\\", \\"confirmed\\"]","effect":"allow"},{"id":"staff-fulfil","tools":["order:accept","order:ready","order:ship","order:done","order:cancel"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-refund","tools":["refund.request","refund.repeat"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"providers-report-refunds","tools":["refund.observe"],"when":"actor.role == \\"provider\\"","effect":"allow"},{"id":"owners-choose-the-currency","tools":["settings.setCurrency"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"runtime-reports-holds","tools":["approval.record"],"when":"actor.role == \\"runtime\\"","effect":"allow"},{"id":"those-asked-answer","tools":["session:answer"],"when":"has(context.answerers) && actor.id in context.answerers","effect":"allow"},{"id":"askers-withdraw","tools":["session:answer"],"when":"!args.approve && context.requester == actor.id","effect":"allow"},{"id":"owners-set-the-policy","tools":["policy.save"],"when":"actor.role in [\\"owner\\"] && !(\\"model\\" in origins)","effect":"allow"},{"id":"write-in-own-conversation","tools":["support:write"],"when":"context.starter == actor.id","effect":"allow"},{"id":"staff-answer","tools":["support:reply","support:close"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-broadcast","tools":["broadcast.open","broadcast:cancel"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"own-subscription","tools":["broadcast.subscribe"],"when":"args.customer == actor.id","effect":"allow"},{"id":"refunds-get-documents","tools":["document.followRefund"],"when":"actor.role == \\"flow\\"","effect":"allow"},{"id":"owners-keep-flows","tools":["flow.add","flow.review","flow.switch","flow.remove"],"when":"actor.role in [\\"owner\\"] && !(\\"model\\" in origins)","effect":"allow"},{"id":"own-flows-keep-count","tools":["flow.noteProblem","flow.readAnswer"],"when":"actor.role == \\"own_flow\\"","effect":"allow"},{"id":"flows-check-their-starter","tools":["flow.admit"],"when":"true","effect":"allow"},{"id":"people-answer-flows","tools":["flow.answer"],"when":"actor.role in [\\"customer\\",\\"staff\\",\\"manager\\",\\"accountant\\",\\"owner\\"]","effect":"allow"},{"id":"bookkeepers-make-reports","tools":["report.open"],"when":"args.person == actor.id && actor.role in [\\"manager\\",\\"accountant\\",\\"owner\\"]","effect":"allow"},{"id":"staff-close-the-day","tools":["report.open"],"when":"args.person == actor.id && args.wanted.kind == \\"close\\" && context.recent && actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"staff-discard-own-reports","tools":["report.discard"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"accountant\\",\\"owner\\"]","effect":"allow"},{"id":"bookkeepers-schedule-reports","tools":["report.schedule"],"when":"actor.role in [\\"manager\\",\\"accountant\\",\\"owner\\"]","effect":"allow"},{"id":"own-assistant","tools":["assistant.open"],"when":"args.person == actor.id && !(\\"model\\" in origins)","effect":"allow"},{"id":"answers-resume-the-assistant","tools":["assistant.resume"],"when":"actor.role == \\"flow\\" && actor.id == \\"call.approval.record\\"","effect":"allow"},{"id":"staff-keep-tokens","tools":["token.make","token.revoke"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"accountant\\",\\"owner\\"] && !(\\"model\\" in origins)","effect":"allow"},{"id":"owners-move-accounts","tools":["accounts.move"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"own-erasure","tools":["privacy.erase","privacy.withdraw"],"when":"args.customer == actor.id","effect":"allow"},{"id":"owners-erase","tools":["privacy.erase","privacy.withdraw","privacy.resume"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"owners-hear-of-backups","tools":["backups.report"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"owners-review-a-restore","tools":["restore.begin","restore.noteSearch","restore.confirm","restore.emptyPools","restore.dropSends","restore.finish"],"when":"actor.role in [\\"owner\\"] && !(\\"model\\" in origins)","effect":"allow"},{"id":"people-confirm-model-values","except":["customer.read","cart.read","order.read","product.read","assistant.think","assistant.check","model.choose","model.extract","model.write"],"when":"\\"model\\" in origins","effect":"confirm"},{"id":"models-never-answer","tools":["session:answer"],"when":"\\"model\\" in origins","effect":"deny"},{"tools":["refund.request","refund.repeat","refund.confirm"],"roles":["staff"],"when":"true","id":"no-refunds-by-staff","effect":"deny"},{"tools":["refund.request","refund.repeat","refund.confirm"],"roles":["manager"],"when":"true","id":"refunds-by-manager","effect":"allow"},{"id":"second-person-for-refunds","tools":["refund.request","refund.repeat","refund.confirm"],"roles":["customer","staff","manager","accountant","owner"],"when":"context.total > (context.currency == \\"USD\\" ? 500 : 0)","effect":"approve"}]}
\.


--
-- Data for Name: policy_versions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.policy_versions (version, policy, author, created_at) FROM stdin;
1	{"refunds":{"roles":["manager"],"limits":{},"approveAbove":{"USD":500}},"secondPerson":[],"rules":[],"trustModel":[]}	79cfc0da-2fe1-42df-95d3-4e4bf60b635a	1767614404689
\.


--
-- Data for Name: product_sums; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.product_sums (span, day, series, currency, product_id, sold, sales, returned, refunds) FROM stdin;
day	2026-01-05	R	USD	2	3	3000	0	0
month	2026-01-01	R	USD	2	3	3000	0	0
day	2026-01-05	C	USD	2	0	0	0	300
month	2026-01-01	C	USD	2	0	0	0	300
\.


--
-- Data for Name: products; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.products (id, handle, title, description, category, hidden, options, pictures, tax_rate, extras, translations, search, saves, removed) FROM stdin;
2	40e00006-63f7-457f-8d2c-af1d9d69e12c	Mug		\N	f	[]	[]	\N	[]	{}	=mug mug <gum ^mug |  |  	0	f
3	1763b773-a902-4422-9d67-4e81fe38ca01	Game		\N	f	[]	[]	\N	[]	{}	=game game <emag ^game |  |  	0	f
\.


--
-- Data for Name: refunds; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.refunds (id, order_id, charge_id, amount, priced, status, by_hand, reference, reason, created_at) FROM stdin;
d7638f34805b8f9a7daa.r1	d7638f34805b8f9a7daa	stripe:pi_b7365607876ffe2a44c3187b	300	{"tax": 0, "lines": [{"tax": 0, "index": 0, "total": 300, "quantity": 0}], "taxes": [{"net": 300, "tax": 0, "rate": 0}], "total": 300, "delivery": null}	succeeded	f	re_d6d5757ebaa31492e2244a27	vault:2WbJjkuT9EXR_cMxNbGfuw	1767614410782
\.


--
-- Data for Name: report_parts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.report_parts (id, "position", bytes) FROM stdin;
\.


--
-- Data for Name: report_schedules; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.report_schedules (id, person, kind, every, format, next_day) FROM stdin;
\.


--
-- Data for Name: reports; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.reports (id, person, kind, format, from_day, to_day, language, to_chat, status, progress, problem, size, created_at) FROM stdin;
\.


--
-- Data for Name: sales_sums; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.sales_sums (day, series, currency, method, documents, orders, gross, discounts, delivery, tax_added, sales, refunds, tax) FROM stdin;
2026-01-05	R	USD	stripe	3	3	3000	0	0	0	3000	0	0
2026-01-05	C	USD	stripe	1	0	0	0	0	0	0	300	0
\.


--
-- Data for Name: sealed_heads; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.sealed_heads (seal, bucket, session, seq, head) FROM stdin;
1	219	call.staff.invite:e36e741f-d1f4-4ffe-a07f-8e9dbf66c20c	2	B3l7jNVA7Ka8wOA_JIycWZ3XTmY9CP0WMlvsM6FdQXQ
1	103	call.staff.join:bd37a18c-bcfe-46ad-b705-a5da44919dd3	2	uKZ6yaqAmcIJHgmss4EYIAp2ea2aAeVzMY7IlDgnQ1c
1	211	call.settings.setCurrency:654288fa-e976-44c2-87bd-2cc33bf66681	2	XBZ8_SSkrICuVvFcMBbnbmk-3Iv0O5sB6e4x5oBcLV8
1	73	customer:79cfc0da-2fe1-42df-95d3-4e4bf60b635a	4	wBLOLadW7MElkssxMPIbgOFeHmaAJqihKOCpxvr6S_k
1	222	call.policy.save:588e29ed-0f3b-4e45-b2fb-2a88daec4153	2	8KGzGNfnKidDp03Rk7v9vmcpMv9lxVwepmu5tAyAbjo
1	218	call.charge.record:5f8a39cbdbde3749783fa136a7afc64e	2	jaW2rily5gdNoRKBGq613hDZs5AyL7Tf5DZVB5C-BPc
1	177	call.catalog.save:2ba3928b7f14047f558e	2	RwiOhH5FfR5ZtFk2XxQm6XZksINVhTdmfIfodwYbO80
1	79	call.catalog.save:cc242334125accb21e30	2	6XuK52TT_ldcoUTaoHeIRi-Yia8I9zN65v_iEFaz5PU
1	170	call.catalog.addKeys:d5e9015b-4ce0-49d9-a4db-324b35bc9ba0	2	zNpM_SbSA79RfJehWZ-ctaqFz2uVJvKcSjc8E6TeiQs
1	194	customer:187c13f7-216b-44eb-8e8d-56f7184026e3	2	nfegSXi8EEYUjbiiSklQX1CC6YbJTjLU7PcuOh3LSeM
1	80	customer:2b9d940b-ae61-460e-a8e2-664c9d27fdba	2	W_1i0zsX_7p4VA0SMQ-bHK37GXMaE9wpYQn0kTR5vRQ
1	54	call.staff.invite:2e012b7b-7773-4eb3-982a-7f2d5bbf1c6c	2	zAfF4o9oyuYOlH7TBgJbd1qzvVmUYABjeVnN3VTprgE
1	60	call.staff.join:0e8653df-dc40-41b7-bdbd-29f80d35da2e	2	BpV7PSsClAXtTK7w0obwBF1Vp5O3X73zAFAblItbkyc
1	14	call.cart.setItem:b53111a1-5305-4c13-a494-da844f7e2778	2	8d3JTBuy7CCkBO4KpoFUysKiGlUCL6InqTfY5GMbzLE
1	153	payment:68cf8e7279f44bd6cf47.1	5	S-jB_p3SjlbMTxYXZUmuMsPeRXyw7nwRI7oVnFQgbtM
1	135	order:68cf8e7279f44bd6cf47	6	ttIYFjn0lgQoyz3MDHbKhs2wVss2_dIEZJHMHH1tH7s
1	95	call.cart.setItem:479f1c0e-42df-4850-85c1-394680cebd76	2	IiVr7dsEzNHvwCs5Uq6wK1ngyTIknNHoJriJYVFBW9E
1	126	payment:d7638f34805b8f9a7daa.1	5	Z8BVjQLtHddpOmNtowRhJE-UGkyXQnwa5dQ0uQiOYAY
1	84	call.cart.setItem:e05cc6e7-7a60-43c1-a733-867da8a2f465	2	lhtlAph8hVRfatrg6JpWE06HNwiLGblItecwKQeVwvU
1	68	call.charge.record:1adc9199f4cc1694c1f5f7312d20fa6c	2	RuO-EOvWIq5ZO1Xc4DMY0eAB0td0_lWDbq_gnEilCp8
1	11	order:d7638f34805b8f9a7daa	6	Fzgj7Z7Lv-JipxycqO33NqTAAPZ_uTAw55hHHc4ty-M
1	189	order:382c1eb2e902eda2037e	6	QfeLXVrv_ITIgjUYApuQNEKix32ZpE95jkv_Krn08m8
1	45	call.refund.request:382c1eb2e902eda2037e.18d582d048c0e34ab190	2	2gM1LXT8qIGK0Tsh2CERyEKSCVzB9TWOMBHp6PbKMi8
1	63	call.cart.setItem:45d4675c-c4db-4c23-82cb-f108d188db65	2	QEqroxERQF8YxSJNN7ZnkzcfRF25SfSC8oeSFqnMVqQ
1	184	call.charge.record:bb47ca5557668064e17d526adda2053f	2	fJxl2vnFx9bTo-zVdMDXaPSpUrIxqoK2hGMcgnegvKw
1	211	payment:382c1eb2e902eda2037e.1	5	2fld5SIP6xmdzSzxoxFepAm9VNEyKwFDIqV5leEptd8
1	243	call.refund.request:d7638f34805b8f9a7daa.f43c5625196612781673	2	FvSWB3pehUTTb7A5BTLI4BlHbe78ENIC_hf0vsrPG0U
1	189	refund:d7638f34805b8f9a7daa.r1	3	Zh5QLMXPP76wN8WY6KOLA5_hQmQCzcpU__-aHiWBThQ
1	72	call.document.followRefund:d7638f34805b8f9a7daa.r1.succeeded	2	hBHyAt0zogE0vbsoVj7kI-5ZVC87cc9Z_P7iMMj2xCY
1	236	call.approval.record:zzSb_TUawuJFzBZSA6uteQQ08z_D0pbM2SJzXnvVkW0.held	2	WKylBySYzCSUCr6yYeQRBV0CI-BeT8I_Df6ilA0uACQ
1	143	order:061195d14d7f5b9e0d35	3	X48UBCTreUFwWKppKwfWZncOvib4YqAx6Aq3XL6Xx9k
1	6	payment:061195d14d7f5b9e0d35.1	4	JQz-DGsKsNQyPN7YLpASmULCfV4PhZvk4Kx0nL4d9HQ
1	0	call.cart.setItem:092acf92-e78e-4468-9eac-c74559518380	2	qevR1Mnc_-4OomqrT_VIVXR9CegUtbmznX3d4c7Df6s
1	134	order:82bf70ded6484f3abc0e	3	U43yZhD_8yDvYn_VBYW_LWj7V_lnC9GED5y6ov2NOj4
1	59	payment:82bf70ded6484f3abc0e.1	4	y44hYnTmCOJirtAjroPktxIbVjXrwdikixyRwTnZz7w
\.


--
-- Data for Name: seals; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.seals (number, statement, signature) FROM stdin;
1	{"format":1,"number":1,"previous":null,"at":1767614417159,"sessions":35,"roots":{"0":"u8lRawYJGx0R7NvbklDBmyRIhm3zcjwWhXBj6KL1HLI","6":"chgohhVKKueY5-OVvdbTRbVPmwjIh8bSVtSDXj4IS30","11":"7Jqk2jQUEJ8yYydgPT-Xcm_cvdycdd8GpnaQwxhPmQg","14":"rKsZGt3CjirLPpjdljDtfABoEA8r8cXqfCU3TbmK9QM","45":"LPHe3LlJHwfRSo7u8aTbnSn9F-1j2mECg1OdznNYPq0","54":"xVUgZhfLf5qzAScEfgbsJEJ8LrfRwdGMI5loksv_QIg","59":"PZtwB3cihw3N2U97PnZMmsX2rsg6fafyNFMdYdilaOc","60":"St6PYiFwdoC-Ehhqq9pC9sMksY3Dt9SajIj3ldKjOso","63":"8QJnCmPblNoOcAAhngBBgpDQw_YU9CbkY3nOZawjQtU","68":"UkYpoKvIBZOOOVWjmh9sV9dnAHLzcVdOLywr50bSL6g","72":"BxjUM1HQr5CZDpMoSrvblKn9iuvxmhJnco6uq7xEJeE","73":"gKd6Jx0KEwHufWi1CUfLI6gD8kmQPQIEcLq20aXPjFk","79":"-rWBXsIKVe3UiEWNvwVZuCWlipgaIhyGwT_IIjnnrvo","80":"ZJUe0CCjpYLQt-peAPCw7VgO5nh-rERh0TvMdE84IZc","84":"hMGmSQ6NWkc9PyRfezBUpZBqmiHYCbCyE4m6KvoVD0c","95":"q6jOpBX1XHcoRJfvBPPkDnVXcaPJNxwhpLlYTfRu_4M","103":"GkcJOFt0njmeXIFmLd09OpPM0RVcl_414JMwNc2ppFc","126":"BaGNQV4QJBJnEHkxrj9or0gnBDof5z_GBlRrwKjMo4g","134":"D5Ii88vAcMR1LMJB2_5eDaq89RPNchWzsMn-mLhBmRc","135":"sCikOgvwaNdK3X5kACPCVGeVrhdCl47a8XAOsY47PLI","143":"OHFCmpQ_njGdCCNXkJAOu51AyPk2SsqTDdP8Skkg3d0","153":"vI2KYYPi6a96WT9ixXkOvXS_IAAILvAu_8KKvaJmIus","170":"Ete97MqFdtP0-QXG59ATRMOn4N6akdJ4VtNGqNlOTlk","177":"QXnbtq5uzz-P1JtVEKtAURO0MHmr6JH_KXzlnfGpOaE","184":"3caYeOVU0FTitlf36wRgYZ5TEgrOs5tIcqp6_E4djd0","189":"E1f2iC_mJu4h9r54L5eeKn45J8NluOjMcKmXlB7_Tng","194":"qdXTouT2mvbBJMsq9FUTcdzeOxlwhg63u0cObJOWvEc","211":"O69qI7-_ROqcwnBxCOfaZjYKhAkxd2aPMbTNujLaK_k","218":"U7d3Kidz_C8YOS5dwWLFdhSUqplM2VCROrK7GN34rR0","219":"dgkjQ4fGOBtMMD6f4oGocd2lt5cqS_fk7Jv6g1Nqq-c","222":"Px80d-dQfSW_ZcA_q06HWDIzB2jEm14JeERsfiPTBEQ","236":"6I8KAygFSgXJe1lgjGrm017e0o3IFmte_2SqzZMJvQU","243":"6fZnPzobjkUjsycqntcsQNp3p01W0uz1-MUcSEcz9Oc"}}	dpPpFnNqgNZciurFzPeXCDyAO5bL-L9M_Ouk60Z9Ju2bKFhkCvmu-zBrvVLLg79gIu9U_GmeU_ReGXc7q3BLBg
\.


--
-- Data for Name: search_words; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.search_words (word) FROM stdin;
mug
game
\.


--
-- Data for Name: seen_updates; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.seen_updates (id, seen_at) FROM stdin;
223448413	1767614404061
223448414	1767614404956
223448415	1767614404960
\.


--
-- Data for Name: sessions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.sessions (id, flow, seq, head, status, state, due_at, lease_until, started_at) FROM stdin;
call.staff.invite:e36e741f-d1f4-4ffe-a07f-8e9dbf66c20c	wHXTMCRIRVEZgq9quRzSo-r9pTszYvPHfD26KuYXOME	2	B3l7jNVA7Ka8wOA_JIycWZ3XTmY9CP0WMlvsM6FdQXQ	ended	{"at":"done","calls":[],"data":{"args":{"hash":"098d328ebe9a017f11af8d26f7820aebb949a764482aefe8f74f9a7e0af516ca","role":"owner"},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["staff"],"result":["staff"]},"outcome":"done","session":"call.staff.invite:e36e741f-d1f4-4ffe-a07f-8e9dbf66c20c","starter":{"id":"operator","role":"owner"},"steps":1,"subject":"operator","undo":[]}	\N	0	1767614404004
call.staff.join:bd37a18c-bcfe-46ad-b705-a5da44919dd3	fc27NBqu-bgur8NiWWbHTVtmm6qjIRQVv1nidJN7H7o	2	uKZ6yaqAmcIJHgmss4EYIAp2ea2aAeVzMY7IlDgnQ1c	ended	{"at":"done","calls":[],"data":{"args":{"customer":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","hash":"098d328ebe9a017f11af8d26f7820aebb949a764482aefe8f74f9a7e0af516ca"},"result":{"role":"owner"}},"early":[],"entered":false,"lastCall":1,"origins":{"args":["customer"],"result":["customer"]},"outcome":"done","session":"call.staff.join:bd37a18c-bcfe-46ad-b705-a5da44919dd3","starter":{"id":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","role":"customer"},"steps":1,"subject":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","undo":[]}	\N	0	1767614404367
call.settings.setCurrency:654288fa-e976-44c2-87bd-2cc33bf66681	kLFyP9TUqsVlwDp3IbVst45g0aSr3ea3kO02v3bnBEI	2	XBZ8_SSkrICuVvFcMBbnbmk-3Iv0O5sB6e4x5oBcLV8	ended	{"at":"done","calls":[],"data":{"args":{"currency":"USD"},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["staff"],"result":["staff"]},"outcome":"done","session":"call.settings.setCurrency:654288fa-e976-44c2-87bd-2cc33bf66681","starter":{"id":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","role":"owner"},"steps":1,"subject":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","undo":[]}	\N	0	1767614404623
customer:79cfc0da-2fe1-42df-95d3-4e4bf60b635a	HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w	4	wBLOLadW7MElkssxMPIbgOFeHmaAJqihKOCpxvr6S_k	waiting	{"at":"idle","calls":[],"data":{"id":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","language":"en","name":"vault:lbB98bB9Zfd-eFtRo0CObQ","question":"setup:name","telegram":"vault:q3BFs78BLn9CnETTFLjE-w"},"early":[],"entered":true,"lastCall":2,"origins":{"id":["customer"],"language":["customer"],"name":["customer"],"question":["staff"],"telegram":["customer"]},"session":"customer:79cfc0da-2fe1-42df-95d3-4e4bf60b635a","starter":{"id":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","role":"customer"},"steps":2,"subject":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","undo":[]}	\N	0	1767614404186
call.policy.save:588e29ed-0f3b-4e45-b2fb-2a88daec4153	cjkDInackIQKdRLARrsMWES1vkSluNOZ9suvn1PN9HM	2	8KGzGNfnKidDp03Rk7v9vmcpMv9lxVwepmu5tAyAbjo	ended	{"at":"done","calls":[],"data":{"args":{"policy":{"refunds":{"approveAbove":{"USD":500},"limits":{},"roles":["manager"]},"rules":[],"secondPerson":[],"trustModel":[]}},"result":{"version":1}},"early":[],"entered":false,"lastCall":1,"origins":{"args":["staff"],"result":["staff"]},"outcome":"done","session":"call.policy.save:588e29ed-0f3b-4e45-b2fb-2a88daec4153","starter":{"id":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","role":"owner"},"steps":1,"subject":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","undo":[]}	\N	0	1767614404679
call.charge.record:5f8a39cbdbde3749783fa136a7afc64e	qjjAOsw5ctxbbh1YLWrAZvjQerks-z1NlAezq7xRcCY	2	jaW2rily5gdNoRKBGq613hDZs5AyL7Tf5DZVB5C-BPc	ended	{"at":"done","calls":[],"data":{"args":{"amount":1000,"currency":"USD","payment":"68cf8e7279f44bd6cf47.1","reference":"pi_ec3d198d2f389ded6d10f1d7"},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["provider"],"result":["provider"]},"outcome":"done","session":"call.charge.record:5f8a39cbdbde3749783fa136a7afc64e","starter":{"id":"stripe","role":"provider"},"steps":1,"subject":"stripe","undo":[]}	\N	0	1767614407020
call.catalog.save:2ba3928b7f14047f558e	sjrSxi_AfuUiTwWs7kd4SPTgTrN8HfEPF1Xo8B9kEGc	2	RwiOhH5FfR5ZtFk2XxQm6XZksINVhTdmfIfodwYbO80	ended	{"at":"done","calls":[],"data":{"args":{"product":{"category":null,"description":"","extras":[],"hidden":false,"options":[],"pictures":[],"taxRate":null,"title":"Mug","variants":[{"compareAt":null,"digital":null,"oversell":false,"picture":null,"price":1000,"sku":null,"stock":10,"values":[]}]}},"result":{"id":2,"variants":[2]}},"early":[],"entered":false,"lastCall":1,"origins":{"args":["staff"],"result":["staff"]},"outcome":"done","session":"call.catalog.save:2ba3928b7f14047f558e","starter":{"id":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","role":"owner"},"steps":1,"subject":"shop","undo":[]}	\N	0	1767614404748
call.catalog.save:cc242334125accb21e30	sjrSxi_AfuUiTwWs7kd4SPTgTrN8HfEPF1Xo8B9kEGc	2	6XuK52TT_ldcoUTaoHeIRi-Yia8I9zN65v_iEFaz5PU	ended	{"at":"done","calls":[],"data":{"args":{"product":{"category":null,"description":"","extras":[],"hidden":false,"options":[],"pictures":[],"taxRate":null,"title":"Game","variants":[{"compareAt":null,"digital":{"stars":50,"type":"key"},"oversell":false,"picture":null,"price":1000,"sku":null,"stock":null,"values":[]}]}},"result":{"id":3,"variants":[3]}},"early":[],"entered":false,"lastCall":1,"origins":{"args":["staff"],"result":["staff"]},"outcome":"done","session":"call.catalog.save:cc242334125accb21e30","starter":{"id":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","role":"owner"},"steps":1,"subject":"shop","undo":[]}	\N	0	1767614404852
call.catalog.addKeys:d5e9015b-4ce0-49d9-a4db-324b35bc9ba0	w55LDKD_k8WSSXccRF-ir2rLm9gG9mytJmrBULMFYmU	2	zNpM_SbSA79RfJehWZ-ctaqFz2uVJvKcSjc8E6TeiQs	ended	{"at":"done","calls":[],"data":{"args":{"keys":"vault:NPnFx8KbLqwUuXTbLPXB7A","variant":3},"result":{"added":1}},"early":[],"entered":false,"lastCall":1,"origins":{"args":["staff"],"result":["staff"]},"outcome":"done","session":"call.catalog.addKeys:d5e9015b-4ce0-49d9-a4db-324b35bc9ba0","starter":{"id":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","role":"owner"},"steps":1,"subject":"shop","undo":[]}	\N	0	1767614404924
customer:187c13f7-216b-44eb-8e8d-56f7184026e3	HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w	2	nfegSXi8EEYUjbiiSklQX1CC6YbJTjLU7PcuOh3LSeM	waiting	{"at":"idle","calls":[],"data":{"id":"187c13f7-216b-44eb-8e8d-56f7184026e3","language":"en","name":"vault:C6DeoU4qPxq4sAVoN2xHNw","telegram":"vault:DtQ9u4ZFrxY92ntgfmrUrA"},"early":[],"entered":true,"lastCall":1,"origins":{"id":["customer"],"language":["customer"],"name":["customer"],"telegram":["customer"]},"session":"customer:187c13f7-216b-44eb-8e8d-56f7184026e3","starter":{"id":"187c13f7-216b-44eb-8e8d-56f7184026e3","role":"customer"},"steps":2,"subject":"187c13f7-216b-44eb-8e8d-56f7184026e3","undo":[]}	\N	0	1767614404971
customer:2b9d940b-ae61-460e-a8e2-664c9d27fdba	HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w	2	W_1i0zsX_7p4VA0SMQ-bHK37GXMaE9wpYQn0kTR5vRQ	waiting	{"at":"idle","calls":[],"data":{"id":"2b9d940b-ae61-460e-a8e2-664c9d27fdba","language":"ru","name":"vault:Oc0fb-yq51o0JNKngQMW4A","telegram":"vault:xHGq-Qm3ExwCcwPj6mK5qg"},"early":[],"entered":true,"lastCall":1,"origins":{"id":["customer"],"language":["customer"],"name":["customer"],"telegram":["customer"]},"session":"customer:2b9d940b-ae61-460e-a8e2-664c9d27fdba","starter":{"id":"2b9d940b-ae61-460e-a8e2-664c9d27fdba","role":"customer"},"steps":2,"subject":"2b9d940b-ae61-460e-a8e2-664c9d27fdba","undo":[]}	\N	0	1767614404993
call.staff.invite:2e012b7b-7773-4eb3-982a-7f2d5bbf1c6c	wHXTMCRIRVEZgq9quRzSo-r9pTszYvPHfD26KuYXOME	2	zAfF4o9oyuYOlH7TBgJbd1qzvVmUYABjeVnN3VTprgE	ended	{"at":"done","calls":[],"data":{"args":{"hash":"1de76eedb26a1e1afaabace9d69667aa212dd3f7942a76b28d175122fcd39278","role":"manager"},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["staff"],"result":["staff"]},"outcome":"done","session":"call.staff.invite:2e012b7b-7773-4eb3-982a-7f2d5bbf1c6c","starter":{"id":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","role":"owner"},"steps":1,"subject":"79cfc0da-2fe1-42df-95d3-4e4bf60b635a","undo":[]}	\N	0	1767614405066
call.staff.join:0e8653df-dc40-41b7-bdbd-29f80d35da2e	fc27NBqu-bgur8NiWWbHTVtmm6qjIRQVv1nidJN7H7o	2	BpV7PSsClAXtTK7w0obwBF1Vp5O3X73zAFAblItbkyc	ended	{"at":"done","calls":[],"data":{"args":{"customer":"2b9d940b-ae61-460e-a8e2-664c9d27fdba","hash":"1de76eedb26a1e1afaabace9d69667aa212dd3f7942a76b28d175122fcd39278"},"result":{"role":"manager"}},"early":[],"entered":false,"lastCall":1,"origins":{"args":["customer"],"result":["customer"]},"outcome":"done","session":"call.staff.join:0e8653df-dc40-41b7-bdbd-29f80d35da2e","starter":{"id":"2b9d940b-ae61-460e-a8e2-664c9d27fdba","role":"customer"},"steps":1,"subject":"2b9d940b-ae61-460e-a8e2-664c9d27fdba","undo":[]}	\N	0	1767614405084
call.cart.setItem:b53111a1-5305-4c13-a494-da844f7e2778	sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI	2	8d3JTBuy7CCkBO4KpoFUysKiGlUCL6InqTfY5GMbzLE	ended	{"at":"done","calls":[],"data":{"args":{"customer":"187c13f7-216b-44eb-8e8d-56f7184026e3","quantity":1,"variant":2},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["customer"],"result":["customer"]},"outcome":"done","session":"call.cart.setItem:b53111a1-5305-4c13-a494-da844f7e2778","starter":{"id":"187c13f7-216b-44eb-8e8d-56f7184026e3","role":"customer"},"steps":1,"subject":"187c13f7-216b-44eb-8e8d-56f7184026e3","undo":[]}	\N	0	1767614405108
payment:68cf8e7279f44bd6cf47.1	MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI	5	S-jB_p3SjlbMTxYXZUmuMsPeRXyw7nwRI7oVnFQgbtM	ended	{"at":"paid","calls":[],"data":{"offer":{"reference":"cs_live_e7698de49104de62b3be4830","url":"http://127.0.0.1:39225/checkout/cs_live_e7698de49104de62b3be4830"},"sale":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1767616205291,"language":"en","method":"stripe","payment":"68cf8e7279f44bd6cf47.1","since":1767614405333,"title":"Order #1 · Tillroll"}},"early":[],"entered":false,"lastCall":3,"origins":{"offer":["customer","provider"],"sale":["customer"]},"outcome":"paid","session":"payment:68cf8e7279f44bd6cf47.1","starter":{"id":"order","role":"flow"},"steps":4,"subject":"187c13f7-216b-44eb-8e8d-56f7184026e3","undo":[]}	\N	1767614410000	1767614405389
order:68cf8e7279f44bd6cf47	B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw	6	ttIYFjn0lgQoyz3MDHbKhs2wVss2_dIEZJHMHH1tH7s	waiting	{"at":"confirmed","calls":[],"data":{"chase":{"at":1767614585329,"verdict":"wait"},"customer":"187c13f7-216b-44eb-8e8d-56f7184026e3","expectedTotal":1000,"expiresAt":1767616205291,"fulfilment":"pickup","id":"68cf8e7279f44bd6cf47","items":[],"method":"stripe","offer":null,"paid":true,"slot":null,"status":"confirmed","tracking":null},"early":[],"entered":true,"lastCall":4,"origins":{"chase":[],"customer":["customer"],"expectedTotal":["customer"],"expiresAt":["customer"],"fulfilment":["customer"],"id":["customer"],"items":["customer"],"method":["customer"],"offer":["customer"],"paid":[],"slot":["customer"],"status":["customer"],"tracking":[]},"session":"order:68cf8e7279f44bd6cf47","starter":{"id":"187c13f7-216b-44eb-8e8d-56f7184026e3","role":"customer"},"steps":7,"subject":"187c13f7-216b-44eb-8e8d-56f7184026e3","timer":1767614585329,"undo":[]}	1767614585329	0	1767614405281
call.cart.setItem:479f1c0e-42df-4850-85c1-394680cebd76	sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI	2	IiVr7dsEzNHvwCs5Uq6wK1ngyTIknNHoJriJYVFBW9E	ended	{"at":"done","calls":[],"data":{"args":{"customer":"187c13f7-216b-44eb-8e8d-56f7184026e3","quantity":1,"variant":2},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["customer"],"result":["customer"]},"outcome":"done","session":"call.cart.setItem:479f1c0e-42df-4850-85c1-394680cebd76","starter":{"id":"187c13f7-216b-44eb-8e8d-56f7184026e3","role":"customer"},"steps":1,"subject":"187c13f7-216b-44eb-8e8d-56f7184026e3","undo":[]}	\N	0	1767614407277
payment:d7638f34805b8f9a7daa.1	MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI	5	Z8BVjQLtHddpOmNtowRhJE-UGkyXQnwa5dQ0uQiOYAY	ended	{"at":"paid","calls":[],"data":{"offer":{"reference":"cs_live_0df1d7a791b91f6f9844bc28","url":"http://127.0.0.1:39225/checkout/cs_live_0df1d7a791b91f6f9844bc28"},"sale":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1767616207346,"language":"en","method":"stripe","payment":"d7638f34805b8f9a7daa.1","since":1767614407386,"title":"Order #2 · Tillroll"}},"early":[],"entered":false,"lastCall":3,"origins":{"offer":["customer","provider"],"sale":["customer"]},"outcome":"paid","session":"payment:d7638f34805b8f9a7daa.1","starter":{"id":"order","role":"flow"},"steps":4,"subject":"187c13f7-216b-44eb-8e8d-56f7184026e3","undo":[]}	\N	1767614412000	1767614407429
call.cart.setItem:e05cc6e7-7a60-43c1-a733-867da8a2f465	sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI	2	lhtlAph8hVRfatrg6JpWE06HNwiLGblItecwKQeVwvU	ended	{"at":"done","calls":[],"data":{"args":{"customer":"187c13f7-216b-44eb-8e8d-56f7184026e3","quantity":1,"variant":2},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["customer"],"result":["customer"]},"outcome":"done","session":"call.cart.setItem:e05cc6e7-7a60-43c1-a733-867da8a2f465","starter":{"id":"187c13f7-216b-44eb-8e8d-56f7184026e3","role":"customer"},"steps":1,"subject":"187c13f7-216b-44eb-8e8d-56f7184026e3","undo":[]}	\N	0	1767614409048
call.charge.record:1adc9199f4cc1694c1f5f7312d20fa6c	qjjAOsw5ctxbbh1YLWrAZvjQerks-z1NlAezq7xRcCY	2	RuO-EOvWIq5ZO1Xc4DMY0eAB0td0_lWDbq_gnEilCp8	ended	{"at":"done","calls":[],"data":{"args":{"amount":1000,"currency":"USD","payment":"d7638f34805b8f9a7daa.1","reference":"pi_b7365607876ffe2a44c3187b"},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["provider"],"result":["provider"]},"outcome":"done","session":"call.charge.record:1adc9199f4cc1694c1f5f7312d20fa6c","starter":{"id":"stripe","role":"provider"},"steps":1,"subject":"stripe","undo":[]}	\N	0	1767614408983
order:d7638f34805b8f9a7daa	B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw	6	Fzgj7Z7Lv-JipxycqO33NqTAAPZ_uTAw55hHHc4ty-M	waiting	{"at":"confirmed","calls":[],"data":{"chase":{"at":1767614587381,"verdict":"wait"},"customer":"187c13f7-216b-44eb-8e8d-56f7184026e3","expectedTotal":1000,"expiresAt":1767616207346,"fulfilment":"pickup","id":"d7638f34805b8f9a7daa","items":[],"method":"stripe","offer":null,"paid":true,"slot":null,"status":"confirmed","tracking":null},"early":[],"entered":true,"lastCall":4,"origins":{"chase":[],"customer":["customer"],"expectedTotal":["customer"],"expiresAt":["customer"],"fulfilment":["customer"],"id":["customer"],"items":["customer"],"method":["customer"],"offer":["customer"],"paid":[],"slot":["customer"],"status":["customer"],"tracking":[]},"session":"order:d7638f34805b8f9a7daa","starter":{"id":"187c13f7-216b-44eb-8e8d-56f7184026e3","role":"customer"},"steps":7,"subject":"187c13f7-216b-44eb-8e8d-56f7184026e3","timer":1767614587381,"undo":[]}	1767614587381	0	1767614407345
order:382c1eb2e902eda2037e	B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw	6	QfeLXVrv_ITIgjUYApuQNEKix32ZpE95jkv_Krn08m8	waiting	{"at":"confirmed","calls":[],"data":{"chase":{"at":1767614589086,"verdict":"wait"},"customer":"187c13f7-216b-44eb-8e8d-56f7184026e3","expectedTotal":1000,"expiresAt":1767616209071,"fulfilment":"pickup","id":"382c1eb2e902eda2037e","items":[],"method":"stripe","offer":null,"paid":true,"slot":null,"status":"confirmed","tracking":null},"early":[],"entered":true,"lastCall":4,"origins":{"chase":[],"customer":["customer"],"expectedTotal":["customer"],"expiresAt":["customer"],"fulfilment":["customer"],"id":["customer"],"items":["customer"],"method":["customer"],"offer":["customer"],"paid":[],"slot":["customer"],"status":["customer"],"tracking":[]},"session":"order:382c1eb2e902eda2037e","starter":{"id":"187c13f7-216b-44eb-8e8d-56f7184026e3","role":"customer"},"steps":7,"subject":"187c13f7-216b-44eb-8e8d-56f7184026e3","timer":1767614589086,"undo":[]}	1767614589086	0	1767614409070
call.refund.request:382c1eb2e902eda2037e.18d582d048c0e34ab190	Y3Wy-Fmbey7KMTO8tsfclgICvHw3p2fKuMVcKQHuA3s	2	2gM1LXT8qIGK0Tsh2CERyEKSCVzB9TWOMBHp6PbKMi8	waiting	{"at":"calling","calls":[{"actor":{"id":"2b9d940b-ae61-460e-a8e2-664c9d27fdba","role":"manager"},"args":{"order":"382c1eb2e902eda2037e","reason":"vault:_0JfI6FyCFOmk7v-cghR0g","restock":false,"what":{"amount":700}},"hold":{"awaits":"approval","hash":"zzSb_TUawuJFzBZSA6uteQQ08z_D0pbM2SJzXnvVkW0","person":{"id":"2b9d940b-ae61-460e-a8e2-664c9d27fdba","role":"manager"}},"id":1,"origins":["staff"],"purpose":0,"status":"held","tool":"refund.request","wakeAt":1767700810932}],"data":{"args":{"order":"382c1eb2e902eda2037e","reason":"vault:_0JfI6FyCFOmk7v-cghR0g","restock":false,"what":{"amount":700}}},"early":[],"entered":true,"lastCall":1,"origins":{"args":["staff"]},"session":"call.refund.request:382c1eb2e902eda2037e.18d582d048c0e34ab190","starter":{"id":"2b9d940b-ae61-460e-a8e2-664c9d27fdba","role":"manager"},"steps":1,"subject":"187c13f7-216b-44eb-8e8d-56f7184026e3","undo":[]}	1767700810932	0	1767614410921
call.cart.setItem:45d4675c-c4db-4c23-82cb-f108d188db65	sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI	2	QEqroxERQF8YxSJNN7ZnkzcfRF25SfSC8oeSFqnMVqQ	ended	{"at":"done","calls":[],"data":{"args":{"customer":"187c13f7-216b-44eb-8e8d-56f7184026e3","quantity":1,"variant":2},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["customer"],"result":["customer"]},"outcome":"done","session":"call.cart.setItem:45d4675c-c4db-4c23-82cb-f108d188db65","starter":{"id":"187c13f7-216b-44eb-8e8d-56f7184026e3","role":"customer"},"steps":1,"subject":"187c13f7-216b-44eb-8e8d-56f7184026e3","undo":[]}	\N	0	1767614410973
call.charge.record:bb47ca5557668064e17d526adda2053f	qjjAOsw5ctxbbh1YLWrAZvjQerks-z1NlAezq7xRcCY	2	fJxl2vnFx9bTo-zVdMDXaPSpUrIxqoK2hGMcgnegvKw	ended	{"at":"done","calls":[],"data":{"args":{"amount":1000,"currency":"USD","payment":"382c1eb2e902eda2037e.1","reference":"pi_ba93437e2e60699d287fcb24"},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["provider"],"result":["provider"]},"outcome":"done","session":"call.charge.record:bb47ca5557668064e17d526adda2053f","starter":{"id":"stripe","role":"provider"},"steps":1,"subject":"stripe","undo":[]}	\N	0	1767614410659
payment:382c1eb2e902eda2037e.1	MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI	5	2fld5SIP6xmdzSzxoxFepAm9VNEyKwFDIqV5leEptd8	ended	{"at":"paid","calls":[],"data":{"offer":{"reference":"cs_live_80f7e458546e5954cdb055e3","url":"http://127.0.0.1:39225/checkout/cs_live_80f7e458546e5954cdb055e3"},"sale":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1767616209071,"language":"en","method":"stripe","payment":"382c1eb2e902eda2037e.1","since":1767614409089,"title":"Order #3 · Tillroll"}},"early":[],"entered":false,"lastCall":3,"origins":{"offer":["customer","provider"],"sale":["customer"]},"outcome":"paid","session":"payment:382c1eb2e902eda2037e.1","starter":{"id":"order","role":"flow"},"steps":4,"subject":"187c13f7-216b-44eb-8e8d-56f7184026e3","undo":[]}	\N	1767614414000	1767614409120
call.refund.request:d7638f34805b8f9a7daa.f43c5625196612781673	Y3Wy-Fmbey7KMTO8tsfclgICvHw3p2fKuMVcKQHuA3s	2	FvSWB3pehUTTb7A5BTLI4BlHbe78ENIC_hf0vsrPG0U	ended	{"at":"done","calls":[],"data":{"args":{"order":"d7638f34805b8f9a7daa","reason":"vault:HWyJP9yTEf7_AIu7LHePFw","restock":false,"what":{"amount":300}},"result":{"amount":300,"id":"d7638f34805b8f9a7daa.r1"}},"early":[],"entered":false,"lastCall":1,"origins":{"args":["staff"],"result":["staff"]},"outcome":"done","session":"call.refund.request:d7638f34805b8f9a7daa.f43c5625196612781673","starter":{"id":"2b9d940b-ae61-460e-a8e2-664c9d27fdba","role":"manager"},"steps":1,"subject":"187c13f7-216b-44eb-8e8d-56f7184026e3","undo":[]}	\N	0	1767614410772
refund:d7638f34805b8f9a7daa.r1	LlYIUbfUlpZDBAKfuToFzJiniGiDSd4WsjBLS06yo58	3	Zh5QLMXPP76wN8WY6KOLA5_hQmQCzcpU__-aHiWBThQ	ended	{"at":"sent","calls":[],"data":{"outcome":{"reference":"re_d6d5757ebaa31492e2244a27","status":"succeeded"},"problem":null,"wanted":{"amount":300,"charge":"pi_b7365607876ffe2a44c3187b","currency":"USD","method":"stripe","refund":"d7638f34805b8f9a7daa.r1","since":1767614410782,"telegram":"vault:DtQ9u4ZFrxY92ntgfmrUrA"}},"early":[],"entered":false,"lastCall":2,"origins":{"outcome":["provider","staff"],"problem":[],"wanted":["staff"]},"outcome":"sent","session":"refund:d7638f34805b8f9a7daa.r1","starter":{"id":"call.refund.request","role":"flow"},"steps":2,"subject":"187c13f7-216b-44eb-8e8d-56f7184026e3","undo":[]}	\N	1767614415000	1767614410829
call.document.followRefund:d7638f34805b8f9a7daa.r1.succeeded	AWkZH_42DiNEzG7WZ8n-aBSfNZgx0vishpJKmpnu2sk	2	hBHyAt0zogE0vbsoVj7kI-5ZVC87cc9Z_P7iMMj2xCY	ended	{"at":"done","calls":[],"data":{"args":{"refund":"d7638f34805b8f9a7daa.r1"},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["provider","staff"],"result":["provider","staff"]},"outcome":"done","session":"call.document.followRefund:d7638f34805b8f9a7daa.r1.succeeded","starter":{"id":"refund","role":"flow"},"steps":1,"subject":"187c13f7-216b-44eb-8e8d-56f7184026e3","undo":[]}	\N	0	1767614410864
call.approval.record:zzSb_TUawuJFzBZSA6uteQQ08z_D0pbM2SJzXnvVkW0.held	mL6cq_EE-JkHMZ4NbkCzHkjPOhqv0lHnEjL4fjGr7Ig	2	WKylBySYzCSUCr6yYeQRBV0CI-BeT8I_Df6ilA0uACQ	ended	{"at":"done","calls":[],"data":{"args":{"hash":"zzSb_TUawuJFzBZSA6uteQQ08z_D0pbM2SJzXnvVkW0","held":{"awaits":"approval","context":{"amount":700,"currency":"USD","order":"382c1eb2e902eda2037e","refundable":1000,"standing":{"role":"manager","waived":false},"total":700},"person":{"id":"2b9d940b-ae61-460e-a8e2-664c9d27fdba","role":"manager"},"request":{"actor":{"id":"2b9d940b-ae61-460e-a8e2-664c9d27fdba","role":"manager"},"args":{"order":"382c1eb2e902eda2037e","reason":"vault:_0JfI6FyCFOmk7v-cghR0g","restock":false,"what":{"amount":700}},"origins":["staff"],"tool":"refund.request"},"rule":"second-person-for-refunds","session":"call.refund.request:382c1eb2e902eda2037e.18d582d048c0e34ab190","until":1767700810932}},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":[],"result":[]},"outcome":"done","session":"call.approval.record:zzSb_TUawuJFzBZSA6uteQQ08z_D0pbM2SJzXnvVkW0.held","starter":{"id":"runtime","role":"runtime"},"steps":1,"subject":"runtime","undo":[]}	\N	0	1767614410942
order:061195d14d7f5b9e0d35	B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw	3	X48UBCTreUFwWKppKwfWZncOvib4YqAx6Aq3XL6Xx9k	waiting	{"at":"awaiting_payment","calls":[],"data":{"chase":{"at":1767614591035,"verdict":"wait"},"customer":"187c13f7-216b-44eb-8e8d-56f7184026e3","expectedTotal":1000,"expiresAt":1767616211029,"fulfilment":"pickup","id":"061195d14d7f5b9e0d35","items":[],"method":"stripe","offer":null,"paid":false,"slot":null,"status":"awaiting_payment","tracking":null},"early":[],"entered":true,"lastCall":2,"origins":{"chase":[],"customer":["customer"],"expectedTotal":["customer"],"expiresAt":["customer"],"fulfilment":["customer"],"id":["customer"],"items":["customer"],"method":["customer"],"offer":["customer"],"paid":[],"slot":["customer"],"status":[],"tracking":[]},"session":"order:061195d14d7f5b9e0d35","starter":{"id":"187c13f7-216b-44eb-8e8d-56f7184026e3","role":"customer"},"steps":3,"subject":"187c13f7-216b-44eb-8e8d-56f7184026e3","timer":1767616211029,"undo":[{"actor":{"id":"order","role":"flow"},"args":{"ending":"cancelled","order":"061195d14d7f5b9e0d35"},"origins":["customer"],"tool":"order.close"}]}	1767616211029	0	1767614411022
payment:061195d14d7f5b9e0d35.1	MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI	4	JQz-DGsKsNQyPN7YLpASmULCfV4PhZvk4Kx0nL4d9HQ	waiting	{"at":"open","calls":[],"data":{"offer":{"reference":"cs_live_2143eb685137390c7c712310","url":"http://127.0.0.1:39225/checkout/cs_live_2143eb685137390c7c712310"},"sale":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1767616211029,"language":"en","method":"stripe","payment":"061195d14d7f5b9e0d35.1","since":1767614411036,"title":"Order #4 · Tillroll"}},"early":[],"entered":true,"lastCall":3,"origins":{"offer":["customer","provider"],"sale":["customer"]},"session":"payment:061195d14d7f5b9e0d35.1","starter":{"id":"order","role":"flow"},"steps":4,"subject":"187c13f7-216b-44eb-8e8d-56f7184026e3","timer":1767616211029,"undo":[{"actor":{"id":"payment","role":"flow"},"args":{"payment":"061195d14d7f5b9e0d35.1","reason":"stopped"},"origins":["customer"],"tool":"payment.close"}]}	1767616211029	1767614416000	1767614411045
call.cart.setItem:092acf92-e78e-4468-9eac-c74559518380	sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI	2	qevR1Mnc_-4OomqrT_VIVXR9CegUtbmznX3d4c7Df6s	ended	{"at":"done","calls":[],"data":{"args":{"customer":"187c13f7-216b-44eb-8e8d-56f7184026e3","quantity":1,"variant":3},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["customer"],"result":["customer"]},"outcome":"done","session":"call.cart.setItem:092acf92-e78e-4468-9eac-c74559518380","starter":{"id":"187c13f7-216b-44eb-8e8d-56f7184026e3","role":"customer"},"steps":1,"subject":"187c13f7-216b-44eb-8e8d-56f7184026e3","undo":[]}	\N	0	1767614411084
order:82bf70ded6484f3abc0e	B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw	3	U43yZhD_8yDvYn_VBYW_LWj7V_lnC9GED5y6ov2NOj4	waiting	{"at":"awaiting_payment","calls":[],"data":{"chase":{"at":1767614591110,"verdict":"wait"},"customer":"187c13f7-216b-44eb-8e8d-56f7184026e3","expectedTotal":50,"expiresAt":1767616211105,"fulfilment":"digital","id":"82bf70ded6484f3abc0e","items":[],"method":"stars","offer":null,"paid":false,"slot":null,"status":"awaiting_payment","tracking":null},"early":[],"entered":true,"lastCall":2,"origins":{"chase":[],"customer":["customer"],"expectedTotal":["customer"],"expiresAt":["customer"],"fulfilment":["customer"],"id":["customer"],"items":["customer"],"method":["customer"],"offer":["customer"],"paid":[],"slot":["customer"],"status":[],"tracking":[]},"session":"order:82bf70ded6484f3abc0e","starter":{"id":"187c13f7-216b-44eb-8e8d-56f7184026e3","role":"customer"},"steps":3,"subject":"187c13f7-216b-44eb-8e8d-56f7184026e3","timer":1767616211105,"undo":[{"actor":{"id":"order","role":"flow"},"args":{"ending":"cancelled","order":"82bf70ded6484f3abc0e"},"origins":["customer"],"tool":"order.close"}]}	1767616211105	0	1767614411101
payment:82bf70ded6484f3abc0e.1	MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI	4	y44hYnTmCOJirtAjroPktxIbVjXrwdikixyRwTnZz7w	waiting	{"at":"open","calls":[],"data":{"offer":{"reference":null,"url":"https://t.me/$mt9HiLpbJ64suuNCg3tr5-hx"},"sale":{"amount":50,"currency":"XTR","description":"1 × Game","expiresAt":1767616211105,"language":"en","method":"stars","payment":"82bf70ded6484f3abc0e.1","since":1767614411110,"title":"Order #5 · Tillroll"}},"early":[],"entered":true,"lastCall":3,"origins":{"offer":["customer","provider"],"sale":["customer"]},"session":"payment:82bf70ded6484f3abc0e.1","starter":{"id":"order","role":"flow"},"steps":4,"subject":"187c13f7-216b-44eb-8e8d-56f7184026e3","timer":1767616211105,"undo":[{"actor":{"id":"payment","role":"flow"},"args":{"payment":"82bf70ded6484f3abc0e.1","reason":"stopped"},"origins":["customer"],"tool":"payment.close"}]}	1767616211105	1767614416000	1767614411129
call.journal.seal:c611baef-4d16-47cf-a9b2-4acc92e52e3e	XAu2Yc7zhnd3YyZyNfPrmFieVYD3DAXdeiJKATj2S9g	2	d7VgPdoTcbreunkpIlEdgDySdNWj2RTDlFtd_7U4E6A	ended	{"at":"done","calls":[],"data":{"args":{},"result":{"at":1767614417159,"digest":"Kb70sv6883kzNg_KiO6-vGFER-dwDgq57fCm92dG_sM","number":1,"previous":null,"sessions":35}},"early":[],"entered":false,"lastCall":1,"origins":{"args":["staff"],"result":["staff"]},"outcome":"done","session":"call.journal.seal:c611baef-4d16-47cf-a9b2-4acc92e52e3e","starter":{"id":"operator","role":"owner"},"steps":1,"subject":"operator","undo":[]}	\N	0	1767614417145
\.


--
-- Data for Name: settings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.settings ("only", chosen) FROM stdin;
1	{"zones": [], "currency": "USD"}
\.


--
-- Data for Name: sign_ins; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.sign_ins (hash, customer, desktop, expires_at) FROM stdin;
e239022c5d327dad16baeb315556413de781697bc03b8719ae3056ed23789177	79cfc0da-2fe1-42df-95d3-4e4bf60b635a	f	1767700804255
ba2d2a94d0d98a8a284aa4ba17ded2133c11b94c171e67e26b53ac7ded60930f	187c13f7-216b-44eb-8e8d-56f7184026e3	f	1767700804995
a5554a84286502355c72cb45edb7e6cc103440609b644fc3f5a71ea230c29098	2b9d940b-ae61-460e-a8e2-664c9d27fdba	f	1767700805052
\.


--
-- Data for Name: slot_places; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.slot_places (order_id, at) FROM stdin;
\.


--
-- Data for Name: staff_group; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.staff_group ("only", chat_id, title, reachable) FROM stdin;
\.


--
-- Data for Name: supplements; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.supplements (name, revision, supplement) FROM stdin;
policy	1	{"rules":[{"tools":["refund.request","refund.repeat","refund.confirm"],"roles":["staff"],"when":"true","id":"no-refunds-by-staff","effect":"deny"},{"tools":["refund.request","refund.repeat","refund.confirm"],"roles":["manager"],"when":"true","id":"refunds-by-manager","effect":"allow"},{"id":"second-person-for-refunds","tools":["refund.request","refund.repeat","refund.confirm"],"roles":["customer","staff","manager","accountant","owner"],"when":"context.total > (context.currency == \\"USD\\" ? 500 : 0)","effect":"approve"}],"trusted":[]}
\.


--
-- Data for Name: support_messages; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.support_messages (id, key, conversation, from_staff, text, order_id, created_at) FROM stdin;
\.


--
-- Data for Name: sweeps; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.sweeps (provider, "position") FROM stdin;
stripe	1767614403284
\.


--
-- Data for Name: tax_sums; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tax_sums (day, series, currency, rate, net, tax) FROM stdin;
2026-01-05	R	USD	0	3000	0
2026-01-05	C	USD	0	-300	0
\.


--
-- Data for Name: updates; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.updates (id, lane, bulk, due_at, failures, sealed) FROM stdin;
\.


--
-- Data for Name: variants; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.variants (id, product_id, "position", option_values, sku, price, compare_at, stock, held, oversell, sold_out, picture, digital, archived) FROM stdin;
2	2	0	[]	\N	1000	\N	7	1	f	f	\N	\N	f
3	3	0	[]	\N	1000	\N	1	1	f	f	\N	{"type": "key", "stars": 50}	f
\.


--
-- Data for Name: vault_keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.vault_keys (subject, key) FROM stdin;
79cfc0da-2fe1-42df-95d3-4e4bf60b635a	\\x2f065bab7b0fb9c029d5af692c3b9a61554cdd3daca3713f8c3f8f558b71a72abac4e3faf7757d0ab95448737e3df099bef04cadca393f77afb43f41
shop	\\xc56b970dcc40488641721bd99f37a59a3bffbbc9b42d020f26050f53bfcf5559495e1ff71286e63c815223a73cbb302e359591dc2b2921062f04d79e
187c13f7-216b-44eb-8e8d-56f7184026e3	\\x12b10dd1abfe133d9d47d29f250923de1d85456ef5ca866c8480619e1476e8d90a45357a5dd0289ea6ce96251626a453963a0339730a0911ce8dbdde
2b9d940b-ae61-460e-a8e2-664c9d27fdba	\\xa5916bc8d52da1009a80ad5bcc9d38fd8462a08454031b5876724c1e4112b067398b4763cd168afd887b033e032e54383661e6386db544d108b4f88d
\.


--
-- Data for Name: vault_lookups; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.vault_lookups (hash, subject) FROM stdin;
\\xa55a5f1686d5be2b932209d57b227f1036937592c34ca78d23b1ba1957317487	79cfc0da-2fe1-42df-95d3-4e4bf60b635a
\\x7f23d8b7770d04523a09f1cabba1f3f66f7aa09e97f892e6b099b475d96dadbf	187c13f7-216b-44eb-8e8d-56f7184026e3
\\x549ec2d6d85aba157acc2b96eb5b0bd56d010a1b69e46a092e78795cacad64a5	2b9d940b-ae61-460e-a8e2-664c9d27fdba
\.


--
-- Data for Name: vault_terms; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.vault_terms (hash, subject) FROM stdin;
YfMQwiU_QXD24Wx1	79cfc0da-2fe1-42df-95d3-4e4bf60b635a
qEcCppWPXa4rmU2A	79cfc0da-2fe1-42df-95d3-4e4bf60b635a
VA5WQvECb6xEIyuZ	79cfc0da-2fe1-42df-95d3-4e4bf60b635a
Sb5VZK-Lux88zCB6	79cfc0da-2fe1-42df-95d3-4e4bf60b635a
LnFQsvoHpLLD1C-P	187c13f7-216b-44eb-8e8d-56f7184026e3
PxRIX7iUINSDZmrM	187c13f7-216b-44eb-8e8d-56f7184026e3
gbfsKUTyF4pmi96V	187c13f7-216b-44eb-8e8d-56f7184026e3
VK9nNMtsg2g-rG-G	187c13f7-216b-44eb-8e8d-56f7184026e3
Pt1KsqHgEWXj2wh6	2b9d940b-ae61-460e-a8e2-664c9d27fdba
9EKk2nP6DfXBpBdz	2b9d940b-ae61-460e-a8e2-664c9d27fdba
LX-UnUq0TNYokfIL	2b9d940b-ae61-460e-a8e2-664c9d27fdba
5CtwSDYq4MVDlbFc	2b9d940b-ae61-460e-a8e2-664c9d27fdba
\.


--
-- Data for Name: vault_values; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.vault_values (reference, subject, value) FROM stdin;
vault:lbB98bB9Zfd-eFtRo0CObQ	79cfc0da-2fe1-42df-95d3-4e4bf60b635a	\\xc5b9116d60d175d751ca7e692c73674bf5d0315d3c29341be0041fd2334627b93a2b6fac71d557e74592
vault:q3BFs78BLn9CnETTFLjE-w	79cfc0da-2fe1-42df-95d3-4e4bf60b635a	\\x73cdb4d301039b9a3bdf61b471fd04f30e2ffee6185291d0a7a0325368f62b45ab783126afe3
vault:1wtzDdTO62S8PsxqLCI5GQ	79cfc0da-2fe1-42df-95d3-4e4bf60b635a	\\x33c47a53cf2518863ab82b300e67039d029a8446781ae900d5d0f235270be2ae92f60036d676ab9bb215
vault:1bCl0Gp_7HhYDBRq865G_Q	79cfc0da-2fe1-42df-95d3-4e4bf60b635a	\\x6c13f9cf96965ef571995c38e2dcebf4d6605646f378f8dbfa849c1c0f8a2e4678c325b53653
vault:NPnFx8KbLqwUuXTbLPXB7A	shop	\\x7aeb543222cfed4b50cda3213ef4607813c8a297b641f96e8302e8e3f60b522eaa42f00123f2ff
vault:OCaAFQBdcezEMVyYPzbUOQ	shop	\\xb2278e93672fc30ff67bbc0a8f634d3f511e4da6098a9183de3aaad78b717a49242ee921fc
vault:C6DeoU4qPxq4sAVoN2xHNw	187c13f7-216b-44eb-8e8d-56f7184026e3	\\x2b13993152313f3d3b8a1bc4088ab0bbff0dfc706cb6d878629f90a0331f8eb4e1b593d16dd74d702cb25d
vault:DtQ9u4ZFrxY92ntgfmrUrA	187c13f7-216b-44eb-8e8d-56f7184026e3	\\x0129e277715c8d195401fa8bfcdfc89db4885a3f45ffd05d02dc6c7a6a8e7021176bdc7947e6
vault:Tl4P2uiS_R1P8Imb0dXMFw	187c13f7-216b-44eb-8e8d-56f7184026e3	\\x74e4d5a1399836f1a9cb55d588480540ef8ebac91f520b29cd90ca7004b9185284ee966b7595fb76dbf4b0
vault:a5vRJM9ZwCHKdPf-l51XvA	187c13f7-216b-44eb-8e8d-56f7184026e3	\\x8b1501a5db27ba835aa09614a07ec857ca38754c272c71164a65af8059bed593c09104dfe7a3
vault:Oc0fb-yq51o0JNKngQMW4A	2b9d940b-ae61-460e-a8e2-664c9d27fdba	\\xbcdfe08be85173ce488db9eaef43c834a46e8d83f929d57c218d4fc4a624cf5f05afb166f0b6dacd6b495972c0f3957cdd41a6
vault:xHGq-Qm3ExwCcwPj6mK5qg	2b9d940b-ae61-460e-a8e2-664c9d27fdba	\\xdff738b53ec9905698a7b5db8687ad24a03930d41019f53b36ca78a550d8fbc647283e97c9ee
vault:xjG1i-rm_gIhc7zJBswgZQ	2b9d940b-ae61-460e-a8e2-664c9d27fdba	\\x365fef337a567a2ae58dc9137dc997b912c103892fc3720e82575e49f57f232629143c36e1161f5a1c3c67ab4cc91072cf4249
vault:b-Bv5MdaJ3bxxSI3MvOcDQ	2b9d940b-ae61-460e-a8e2-664c9d27fdba	\\xc4fbd356482d75a7c0792df26674e0d623e095f49183a89b5bf404020da7068db1ec42faa1a0
vault:HWyJP9yTEf7_AIu7LHePFw	187c13f7-216b-44eb-8e8d-56f7184026e3	\\x2d6cfe53ceecaa950e42038e4aaf5fc4cff90fd0c07087b54e6a401c4deef43930a8d75943
vault:2WbJjkuT9EXR_cMxNbGfuw	187c13f7-216b-44eb-8e8d-56f7184026e3	\\xc4d02447760140faaef9876bf28a17976886913021d09c788d4ecab86c8fc08b4ffec85b6b
vault:_0JfI6FyCFOmk7v-cghR0g	187c13f7-216b-44eb-8e8d-56f7184026e3	\\x3f879b2f5a68eff26889587d41e690a0dcf25c39f23c89527db5bbbc5c52b407ff4368e478
\.


--
-- Data for Name: wordings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.wordings (language, key, text) FROM stdin;
\.


--
-- Name: __drizzle_migrations_id_seq; Type: SEQUENCE SET; Schema: drizzle; Owner: -
--

SELECT pg_catalog.setval('drizzle.__drizzle_migrations_id_seq', 1, true);


--
-- Name: attention_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.attention_id_seq', 1, false);


--
-- Name: customers_number_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.customers_number_seq', 3, true);


--
-- Name: flow_messages_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.flow_messages_id_seq', 1, false);


--
-- Name: invitations_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.invitations_id_seq', 2, true);


--
-- Name: mcp_tokens_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.mcp_tokens_id_seq', 1, false);


--
-- Name: notices_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.notices_id_seq', 43, true);


--
-- Name: orders_number_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.orders_number_seq', 5, true);


--
-- Name: products_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.products_id_seq', 3, true);


--
-- Name: support_messages_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.support_messages_id_seq', 1, false);


--
-- Name: updates_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.updates_id_seq', 3, true);


--
-- Name: variants_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.variants_id_seq', 3, true);


--
-- Name: __drizzle_migrations __drizzle_migrations_pkey; Type: CONSTRAINT; Schema: drizzle; Owner: -
--

ALTER TABLE ONLY drizzle.__drizzle_migrations
    ADD CONSTRAINT __drizzle_migrations_pkey PRIMARY KEY (id);


--
-- Name: adjustments adjustments_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.adjustments
    ADD CONSTRAINT adjustments_pkey PRIMARY KEY (id);


--
-- Name: approvals approvals_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.approvals
    ADD CONSTRAINT approvals_pkey PRIMARY KEY (hash);


--
-- Name: assistant_turns assistant_turns_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.assistant_turns
    ADD CONSTRAINT assistant_turns_pkey PRIMARY KEY (id);


--
-- Name: attention attention_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.attention
    ADD CONSTRAINT attention_pkey PRIMARY KEY (id);


--
-- Name: backup_state backup_state_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.backup_state
    ADD CONSTRAINT backup_state_pkey PRIMARY KEY ("only");


--
-- Name: bills bills_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.bills
    ADD CONSTRAINT bills_pkey PRIMARY KEY (order_id);


--
-- Name: broadcasts broadcasts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.broadcasts
    ADD CONSTRAINT broadcasts_pkey PRIMARY KEY (id);


--
-- Name: carts carts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.carts
    ADD CONSTRAINT carts_pkey PRIMARY KEY (customer);


--
-- Name: category_order category_order_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.category_order
    ADD CONSTRAINT category_order_pkey PRIMARY KEY (name);


--
-- Name: category_titles category_titles_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.category_titles
    ADD CONSTRAINT category_titles_pkey PRIMARY KEY (name);


--
-- Name: charges charges_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.charges
    ADD CONSTRAINT charges_pkey PRIMARY KEY (id);


--
-- Name: chat_cards chat_cards_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chat_cards
    ADD CONSTRAINT chat_cards_pkey PRIMARY KEY (chat, name);


--
-- Name: conversations conversations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.conversations
    ADD CONSTRAINT conversations_pkey PRIMARY KEY (id);


--
-- Name: coupon_uses coupon_uses_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.coupon_uses
    ADD CONSTRAINT coupon_uses_pkey PRIMARY KEY (order_id);


--
-- Name: coupons coupons_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.coupons
    ADD CONSTRAINT coupons_pkey PRIMARY KEY (code);


--
-- Name: customers customers_number_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.customers
    ADD CONSTRAINT customers_number_key UNIQUE (number);


--
-- Name: customers customers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.customers
    ADD CONSTRAINT customers_pkey PRIMARY KEY (id);


--
-- Name: desktop_links desktop_links_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.desktop_links
    ADD CONSTRAINT desktop_links_hash_key UNIQUE (hash);


--
-- Name: desktop_links desktop_links_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.desktop_links
    ADD CONSTRAINT desktop_links_pkey PRIMARY KEY (customer);


--
-- Name: disputes disputes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.disputes
    ADD CONSTRAINT disputes_pkey PRIMARY KEY (id);


--
-- Name: document_counters document_counters_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.document_counters
    ADD CONSTRAINT document_counters_pkey PRIMARY KEY (series);


--
-- Name: documents documents_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.documents
    ADD CONSTRAINT documents_pkey PRIMARY KEY (number);


--
-- Name: documents documents_subject; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.documents
    ADD CONSTRAINT documents_subject UNIQUE (order_id, subject);


--
-- Name: erasures erasures_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.erasures
    ADD CONSTRAINT erasures_pkey PRIMARY KEY (customer);


--
-- Name: files files_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.files
    ADD CONSTRAINT files_pkey PRIMARY KEY (hash);


--
-- Name: flow_messages flow_messages_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.flow_messages
    ADD CONSTRAINT flow_messages_pkey PRIMARY KEY (id);


--
-- Name: flow_usage flow_usage_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.flow_usage
    ADD CONSTRAINT flow_usage_pkey PRIMARY KEY (person, flow, kind);


--
-- Name: flows flows_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.flows
    ADD CONSTRAINT flows_pkey PRIMARY KEY (hash);


--
-- Name: import_file_parts import_file_parts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.import_file_parts
    ADD CONSTRAINT import_file_parts_pkey PRIMARY KEY (id, "position");


--
-- Name: import_staged_chunks import_staged_chunks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.import_staged_chunks
    ADD CONSTRAINT import_staged_chunks_pkey PRIMARY KEY (id, "position");


--
-- Name: imports imports_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.imports
    ADD CONSTRAINT imports_pkey PRIMARY KEY (id);


--
-- Name: inbox inbox_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.inbox
    ADD CONSTRAINT inbox_pkey PRIMARY KEY (source);


--
-- Name: installation installation_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.installation
    ADD CONSTRAINT installation_pkey PRIMARY KEY ("only");


--
-- Name: invitations invitations_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_hash_key UNIQUE (hash);


--
-- Name: invitations invitations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_pkey PRIMARY KEY (id);


--
-- Name: journal journal_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.journal
    ADD CONSTRAINT journal_pkey PRIMARY KEY (session, seq);


--
-- Name: kept_blocks kept_blocks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.kept_blocks
    ADD CONSTRAINT kept_blocks_pkey PRIMARY KEY (hash);


--
-- Name: kept_buyers kept_buyers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.kept_buyers
    ADD CONSTRAINT kept_buyers_pkey PRIMARY KEY (subject);


--
-- Name: keys keys_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.keys
    ADD CONSTRAINT keys_pkey PRIMARY KEY (variant_id, hash);


--
-- Name: mcp_tokens mcp_tokens_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mcp_tokens
    ADD CONSTRAINT mcp_tokens_hash_key UNIQUE (hash);


--
-- Name: mcp_tokens mcp_tokens_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mcp_tokens
    ADD CONSTRAINT mcp_tokens_pkey PRIMARY KEY (id);


--
-- Name: model_usage model_usage_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.model_usage
    ADD CONSTRAINT model_usage_pkey PRIMARY KEY (day, payer);


--
-- Name: notices notices_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_pkey PRIMARY KEY (id);


--
-- Name: offers offers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.offers
    ADD CONSTRAINT offers_pkey PRIMARY KEY (id);


--
-- Name: opt_outs opt_outs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.opt_outs
    ADD CONSTRAINT opt_outs_pkey PRIMARY KEY (customer);


--
-- Name: orders orders_number_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_number_key UNIQUE (number);


--
-- Name: orders orders_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_pkey PRIMARY KEY (id);


--
-- Name: own_flows own_flows_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.own_flows
    ADD CONSTRAINT own_flows_pkey PRIMARY KEY (name);


--
-- Name: payments payments_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.payments
    ADD CONSTRAINT payments_pkey PRIMARY KEY (id);


--
-- Name: payments payments_reference_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.payments
    ADD CONSTRAINT payments_reference_key UNIQUE (reference);


--
-- Name: picture_downloads picture_downloads_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.picture_downloads
    ADD CONSTRAINT picture_downloads_pkey PRIMARY KEY (url);


--
-- Name: pictures pictures_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pictures
    ADD CONSTRAINT pictures_pkey PRIMARY KEY (id);


--
-- Name: policies policies_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.policies
    ADD CONSTRAINT policies_pkey PRIMARY KEY (hash);


--
-- Name: policy_versions policy_versions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.policy_versions
    ADD CONSTRAINT policy_versions_pkey PRIMARY KEY (version);


--
-- Name: product_sums product_sums_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.product_sums
    ADD CONSTRAINT product_sums_pkey PRIMARY KEY (span, day, series, currency, product_id);


--
-- Name: products products_handle_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.products
    ADD CONSTRAINT products_handle_key UNIQUE (handle);


--
-- Name: products products_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.products
    ADD CONSTRAINT products_pkey PRIMARY KEY (id);


--
-- Name: refunds refunds_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_pkey PRIMARY KEY (id);


--
-- Name: report_parts report_parts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.report_parts
    ADD CONSTRAINT report_parts_pkey PRIMARY KEY (id, "position");


--
-- Name: report_schedules report_schedules_person; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.report_schedules
    ADD CONSTRAINT report_schedules_person UNIQUE (person, kind, every);


--
-- Name: report_schedules report_schedules_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.report_schedules
    ADD CONSTRAINT report_schedules_pkey PRIMARY KEY (id);


--
-- Name: reports reports_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (id);


--
-- Name: sales_sums sales_sums_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sales_sums
    ADD CONSTRAINT sales_sums_pkey PRIMARY KEY (day, series, currency, method);


--
-- Name: sealed_heads sealed_heads_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sealed_heads
    ADD CONSTRAINT sealed_heads_pkey PRIMARY KEY (bucket, seal, session);


--
-- Name: seals seals_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seals
    ADD CONSTRAINT seals_pkey PRIMARY KEY (number);


--
-- Name: seen_updates seen_updates_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seen_updates
    ADD CONSTRAINT seen_updates_pkey PRIMARY KEY (id);


--
-- Name: sessions sessions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);


--
-- Name: settings settings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.settings
    ADD CONSTRAINT settings_pkey PRIMARY KEY ("only");


--
-- Name: sign_ins sign_ins_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sign_ins
    ADD CONSTRAINT sign_ins_pkey PRIMARY KEY (hash);


--
-- Name: slot_places slot_places_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.slot_places
    ADD CONSTRAINT slot_places_pkey PRIMARY KEY (order_id);


--
-- Name: staff_group staff_group_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.staff_group
    ADD CONSTRAINT staff_group_pkey PRIMARY KEY ("only");


--
-- Name: supplements supplements_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.supplements
    ADD CONSTRAINT supplements_pkey PRIMARY KEY (name);


--
-- Name: support_messages support_messages_key_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.support_messages
    ADD CONSTRAINT support_messages_key_key UNIQUE (key);


--
-- Name: support_messages support_messages_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.support_messages
    ADD CONSTRAINT support_messages_pkey PRIMARY KEY (id);


--
-- Name: sweeps sweeps_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sweeps
    ADD CONSTRAINT sweeps_pkey PRIMARY KEY (provider);


--
-- Name: tax_sums tax_sums_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tax_sums
    ADD CONSTRAINT tax_sums_pkey PRIMARY KEY (day, series, currency, rate);


--
-- Name: updates updates_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.updates
    ADD CONSTRAINT updates_pkey PRIMARY KEY (id);


--
-- Name: variants variants_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.variants
    ADD CONSTRAINT variants_pkey PRIMARY KEY (id);


--
-- Name: vault_keys vault_keys_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.vault_keys
    ADD CONSTRAINT vault_keys_pkey PRIMARY KEY (subject);


--
-- Name: vault_lookups vault_lookups_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.vault_lookups
    ADD CONSTRAINT vault_lookups_pkey PRIMARY KEY (hash);


--
-- Name: vault_terms vault_terms_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.vault_terms
    ADD CONSTRAINT vault_terms_pkey PRIMARY KEY (hash, subject);


--
-- Name: vault_values vault_values_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.vault_values
    ADD CONSTRAINT vault_values_pkey PRIMARY KEY (reference);


--
-- Name: wordings wordings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.wordings
    ADD CONSTRAINT wordings_pkey PRIMARY KEY (language, key);


--
-- Name: adjustments_day; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX adjustments_day ON public.adjustments USING btree (day);


--
-- Name: approvals_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX approvals_age ON public.approvals USING btree (created_at);


--
-- Name: approvals_open; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX approvals_open ON public.approvals USING btree (created_at) WHERE (for_staff AND (ended IS NULL));


--
-- Name: approvals_person; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX approvals_person ON public.approvals USING btree (person, created_at);


--
-- Name: assistant_turns_person; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX assistant_turns_person ON public.assistant_turns USING btree (person, created_at);


--
-- Name: attention_open; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX attention_open ON public.attention USING btree (order_id) WHERE (settled_at IS NULL);


--
-- Name: charges_fee_check; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX charges_fee_check ON public.charges USING btree (fee_check_at) WHERE (fee_check_at IS NOT NULL);


--
-- Name: charges_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX charges_order ON public.charges USING btree (order_id);


--
-- Name: conversations_customer; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX conversations_customer ON public.conversations USING btree (customer);


--
-- Name: conversations_status; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX conversations_status ON public.conversations USING btree (status, last_message);


--
-- Name: coupon_uses_code; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX coupon_uses_code ON public.coupon_uses USING btree (code, customer);


--
-- Name: customers_audience; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX customers_audience ON public.customers USING btree (language) WHERE (reachable AND (NOT blocked));


--
-- Name: customers_blocked; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX customers_blocked ON public.customers USING btree (number) WHERE blocked;


--
-- Name: customers_staff; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX customers_staff ON public.customers USING btree (role) WHERE (role <> 'customer'::text);


--
-- Name: disputes_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX disputes_order ON public.disputes USING btree (order_id);


--
-- Name: documents_day; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX documents_day ON public.documents USING btree (day);


--
-- Name: flow_messages_closing; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX flow_messages_closing ON public.flow_messages USING btree (closes_at);


--
-- Name: flow_messages_customer; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX flow_messages_customer ON public.flow_messages USING btree (customer);


--
-- Name: inbox_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX inbox_due ON public.inbox USING btree (due_at) WHERE (due_at IS NOT NULL);


--
-- Name: keys_free; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX keys_free ON public.keys USING btree (variant_id) WHERE (order_id IS NULL);


--
-- Name: keys_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX keys_order ON public.keys USING btree (order_id);


--
-- Name: notices_lane; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX notices_lane ON public.notices USING btree (lane, id);


--
-- Name: orders_customer; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX orders_customer ON public.orders USING btree (customer, number);


--
-- Name: orders_under_way; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX orders_under_way ON public.orders USING btree (number) WHERE (status <> ALL (ARRAY['done'::text, 'expired'::text, 'cancelled'::text]));


--
-- Name: payments_check; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX payments_check ON public.payments USING btree (check_at) WHERE (check_at IS NOT NULL);


--
-- Name: payments_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX payments_order ON public.payments USING btree (order_id);


--
-- Name: picture_downloads_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX picture_downloads_due ON public.picture_downloads USING btree (due_at) WHERE (due_at IS NOT NULL);


--
-- Name: products_category; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX products_category ON public.products USING btree (category, id) WHERE (NOT hidden);


--
-- Name: products_counted; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX products_counted ON public.products USING btree (category) WHERE (NOT removed);


--
-- Name: products_hidden; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX products_hidden ON public.products USING btree (id) WHERE hidden;


--
-- Name: products_terms; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX products_terms ON public.products USING gin (terms) WITH (gin_pending_list_limit='512');


--
-- Name: refunds_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX refunds_order ON public.refunds USING btree (order_id);


--
-- Name: refunds_pending; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX refunds_pending ON public.refunds USING btree (charge_id) WHERE (status = 'pending'::text);


--
-- Name: reports_person; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reports_person ON public.reports USING btree (person, created_at);


--
-- Name: sealed_heads_seal; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sealed_heads_seal ON public.sealed_heads USING btree (seal);


--
-- Name: search_words_end; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX search_words_end ON public.search_words USING btree (reverse(word) text_pattern_ops);


--
-- Name: search_words_start; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX search_words_start ON public.search_words USING btree (word text_pattern_ops);


--
-- Name: sessions_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sessions_due ON public.sessions USING btree (due_at) WHERE (due_at IS NOT NULL);


--
-- Name: sessions_listed; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sessions_listed ON public.sessions USING btree (split_part(id, ':'::text, 1), phase, started_at, id);


--
-- Name: sign_ins_expiry; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sign_ins_expiry ON public.sign_ins USING btree (expires_at);


--
-- Name: slot_places_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX slot_places_at ON public.slot_places USING btree (at);


--
-- Name: support_messages_conversation; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX support_messages_conversation ON public.support_messages USING btree (conversation, id);


--
-- Name: updates_lane; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX updates_lane ON public.updates USING btree (lane, id);


--
-- Name: variants_digital; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX variants_digital ON public.variants USING btree (id) WHERE (digital IS NOT NULL);


--
-- Name: variants_product; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX variants_product ON public.variants USING btree (product_id);


--
-- Name: variants_sold_out; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX variants_sold_out ON public.variants USING btree (product_id) WHERE sold_out;


--
-- Name: variants_stock; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX variants_stock ON public.variants USING btree (stock) WHERE (stock IS NOT NULL);


--
-- Name: vault_lookups_subject; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX vault_lookups_subject ON public.vault_lookups USING btree (subject);


--
-- Name: vault_terms_subject; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX vault_terms_subject ON public.vault_terms USING btree (subject);


--
-- Name: vault_values_subject; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX vault_values_subject ON public.vault_values USING btree (subject);


--
-- Name: adjustments adjustments_charge_id_charges_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.adjustments
    ADD CONSTRAINT adjustments_charge_id_charges_id_fkey FOREIGN KEY (charge_id) REFERENCES public.charges(id);


--
-- Name: carts carts_customer_customers_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.carts
    ADD CONSTRAINT carts_customer_customers_id_fkey FOREIGN KEY (customer) REFERENCES public.customers(id);


--
-- Name: charges charges_order_id_bills_order_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.charges
    ADD CONSTRAINT charges_order_id_bills_order_id_fkey FOREIGN KEY (order_id) REFERENCES public.bills(order_id);


--
-- Name: conversations conversations_customer_customers_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.conversations
    ADD CONSTRAINT conversations_customer_customers_id_fkey FOREIGN KEY (customer) REFERENCES public.customers(id);


--
-- Name: coupon_uses coupon_uses_code_coupons_code_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.coupon_uses
    ADD CONSTRAINT coupon_uses_code_coupons_code_fkey FOREIGN KEY (code) REFERENCES public.coupons(code);


--
-- Name: disputes disputes_charge_id_charges_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.disputes
    ADD CONSTRAINT disputes_charge_id_charges_id_fkey FOREIGN KEY (charge_id) REFERENCES public.charges(id);


--
-- Name: disputes disputes_order_id_bills_order_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.disputes
    ADD CONSTRAINT disputes_order_id_bills_order_id_fkey FOREIGN KEY (order_id) REFERENCES public.bills(order_id);


--
-- Name: documents documents_order_id_orders_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.documents
    ADD CONSTRAINT documents_order_id_orders_id_fkey FOREIGN KEY (order_id) REFERENCES public.orders(id);


--
-- Name: erasures erasures_customer_customers_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.erasures
    ADD CONSTRAINT erasures_customer_customers_id_fkey FOREIGN KEY (customer) REFERENCES public.customers(id);


--
-- Name: import_file_parts import_file_parts_id_imports_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.import_file_parts
    ADD CONSTRAINT import_file_parts_id_imports_id_fkey FOREIGN KEY (id) REFERENCES public.imports(id) ON DELETE CASCADE;


--
-- Name: import_staged_chunks import_staged_chunks_id_imports_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.import_staged_chunks
    ADD CONSTRAINT import_staged_chunks_id_imports_id_fkey FOREIGN KEY (id) REFERENCES public.imports(id) ON DELETE CASCADE;


--
-- Name: keys keys_variant_id_variants_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.keys
    ADD CONSTRAINT keys_variant_id_variants_id_fkey FOREIGN KEY (variant_id) REFERENCES public.variants(id);


--
-- Name: offers offers_customer_customers_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.offers
    ADD CONSTRAINT offers_customer_customers_id_fkey FOREIGN KEY (customer) REFERENCES public.customers(id);


--
-- Name: opt_outs opt_outs_customer_customers_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.opt_outs
    ADD CONSTRAINT opt_outs_customer_customers_id_fkey FOREIGN KEY (customer) REFERENCES public.customers(id);


--
-- Name: orders orders_customer_customers_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_customer_customers_id_fkey FOREIGN KEY (customer) REFERENCES public.customers(id);


--
-- Name: payments payments_order_id_bills_order_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.payments
    ADD CONSTRAINT payments_order_id_bills_order_id_fkey FOREIGN KEY (order_id) REFERENCES public.bills(order_id);


--
-- Name: refunds refunds_charge_id_charges_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_charge_id_charges_id_fkey FOREIGN KEY (charge_id) REFERENCES public.charges(id);


--
-- Name: refunds refunds_order_id_bills_order_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_order_id_bills_order_id_fkey FOREIGN KEY (order_id) REFERENCES public.bills(order_id);


--
-- Name: report_parts report_parts_id_reports_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.report_parts
    ADD CONSTRAINT report_parts_id_reports_id_fkey FOREIGN KEY (id) REFERENCES public.reports(id) ON DELETE CASCADE;


--
-- Name: sign_ins sign_ins_customer_customers_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sign_ins
    ADD CONSTRAINT sign_ins_customer_customers_id_fkey FOREIGN KEY (customer) REFERENCES public.customers(id);


--
-- Name: variants variants_product_id_products_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.variants
    ADD CONSTRAINT variants_product_id_products_id_fkey FOREIGN KEY (product_id) REFERENCES public.products(id);


--
-- Name: vault_values vault_values_subject_vault_keys_subject_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.vault_values
    ADD CONSTRAINT vault_values_subject_vault_keys_subject_fkey FOREIGN KEY (subject) REFERENCES public.vault_keys(subject);


--
-- PostgreSQL database dump complete
--
