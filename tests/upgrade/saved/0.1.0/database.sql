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
1	cb01c3b1d9271c8ba77fa9e1d67783cc113daef6db35a96ab654aa409425fbe8	1798848000000	20270102000000_start	2027-01-02 12:36:34.903427+00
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
QJmtq8BFvdy82uA-pcaO4ZnDY_A1kZ6Z-g0coEGhjj4	{"session":"call.refund.request:11b363c191a77ad90bb2.cea42a22ca27a26735b6","request":{"tool":"refund.request","args":{"order":"11b363c191a77ad90bb2","reason":"vault:d4_hJdVr7WtuZUXMp4qgNQ","restock":false,"what":{"amount":700}},"actor":{"role":"manager","id":"a4532b3f-b319-41cb-9b0d-95b8ff133c1b"},"origins":["staff"]},"context":{"amount":700,"currency":"USD","order":"11b363c191a77ad90bb2","refundable":1000,"standing":{"role":"manager","waived":false},"total":700},"awaits":"approval","person":{"role":"manager","id":"a4532b3f-b319-41cb-9b0d-95b8ff133c1b"},"rule":"second-person-for-refunds","until":1798979841338}	\N	a4532b3f-b319-41cb-9b0d-95b8ff133c1b	t	1798893441398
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
8b262d9dfa62263d5a8d	14dfb8d0-eaa4-421a-8738-1b61610bc0f6	1000	USD	paid
579cd4225685e8819897	14dfb8d0-eaa4-421a-8738-1b61610bc0f6	1000	USD	paid
11b363c191a77ad90bb2	14dfb8d0-eaa4-421a-8738-1b61610bc0f6	1000	USD	paid
c2096adae756e3883738	14dfb8d0-eaa4-421a-8738-1b61610bc0f6	1000	USD	open
7084bc8f3128a7f6037e	14dfb8d0-eaa4-421a-8738-1b61610bc0f6	50	XTR	open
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
14dfb8d0-eaa4-421a-8738-1b61610bc0f6	[]	10	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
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
stripe:pi_4045cf0d74e96d27b71a4847	8b262d9dfa62263d5a8d	stripe	pi_4045cf0d74e96d27b71a4847	1000	USD	f	\N	1798893435840	\N	\N	1798893435840
stripe:pi_99fabc10b431a40fe7332c2c	579cd4225685e8819897	stripe	pi_99fabc10b431a40fe7332c2c	1000	USD	f	\N	1798893438295	\N	\N	1798893438295
stripe:pi_5800fefa713aedcabd90b413	11b363c191a77ad90bb2	stripe	pi_5800fefa713aedcabd90b413	1000	USD	f	\N	1798893440778	\N	\N	1798893440778
\.


--
-- Data for Name: chat_cards; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.chat_cards (chat, name, message, moved_at) FROM stdin;
14dfb8d0-eaa4-421a-8738-1b61610bc0f6	order 8b262d9dfa62263d5a8d	2	1798893434458
a4532b3f-b319-41cb-9b0d-95b8ff133c1b	ticket 8b262d9dfa62263d5a8d	2	1798893436196
138dad6f-79e9-4436-9daa-1b08a0a45748	ticket 8b262d9dfa62263d5a8d	4	1798893436306
a4532b3f-b319-41cb-9b0d-95b8ff133c1b	ticket 579cd4225685e8819897	3	1798893438742
138dad6f-79e9-4436-9daa-1b08a0a45748	ticket 579cd4225685e8819897	5	1798893438798
14dfb8d0-eaa4-421a-8738-1b61610bc0f6	order 11b363c191a77ad90bb2	7	1798893439920
a4532b3f-b319-41cb-9b0d-95b8ff133c1b	ticket 11b363c191a77ad90bb2	4	1798893440963
138dad6f-79e9-4436-9daa-1b08a0a45748	ticket 11b363c191a77ad90bb2	6	1798893441023
14dfb8d0-eaa4-421a-8738-1b61610bc0f6	order c2096adae756e3883738	12	1798893443363
14dfb8d0-eaa4-421a-8738-1b61610bc0f6	order 7084bc8f3128a7f6037e	13	1798893444362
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
138dad6f-79e9-4436-9daa-1b08a0a45748	1	owner	en	vault:pSXlgNOKBaobJ6BqyhPdQA	vault:vpZnpSKKyNW3EacXK875iQ	t	\N	f	1798893432327	\N
14dfb8d0-eaa4-421a-8738-1b61610bc0f6	2	customer	en	vault:PvpuFJQLEInGfOY6Lx6faw	vault:5KEKtWH2BT2sfaRUTk-sbg	t	\N	f	1798893433646	\N
a4532b3f-b319-41cb-9b0d-95b8ff133c1b	3	manager	ru	vault:-h6C9ME8mJN2ovtCgb-BwA	vault:f_pyqnEBvB9SR89-BwEFKQ	t	\N	f	1798893433685	\N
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
R	1	R-000001	8b262d9dfa62263d5a8d	payment	2027-01-02	{"kind": "receipt", "note": null, "test": false, "buyer": {"name": "vault:5KEKtWH2BT2sfaRUTk-sbg", "taxId": null, "company": null}, "lines": [{"title": "Mug", "amount": 1000, "detail": null, "quantity": 1, "unitPrice": 1000}], "taxes": [{"net": 1000, "tax": 0, "rate": 0}], "total": 1000, "coupon": null, "method": "stripe", "number": "R-000001", "reason": null, "seller": {"logo": null, "name": "Tillroll", "taxId": null, "address": null, "contact": null, "legalName": null}, "corrects": null, "currency": "USD", "delivery": null, "discount": 0, "issuedAt": 1798893435964, "subtotal": 1000, "timezone": "UTC", "reference": "pi_4045cf0d74e96d27b71a4847", "fulfilment": "pickup", "orderNumber": 1, "taxIncluded": true}
R	2	R-000002	579cd4225685e8819897	payment	2027-01-02	{"kind": "receipt", "note": null, "test": false, "buyer": {"name": "vault:5KEKtWH2BT2sfaRUTk-sbg", "taxId": null, "company": null}, "lines": [{"title": "Mug", "amount": 1000, "detail": null, "quantity": 1, "unitPrice": 1000}], "taxes": [{"net": 1000, "tax": 0, "rate": 0}], "total": 1000, "coupon": null, "method": "stripe", "number": "R-000002", "reason": null, "seller": {"logo": null, "name": "Tillroll", "taxId": null, "address": null, "contact": null, "legalName": null}, "corrects": null, "currency": "USD", "delivery": null, "discount": 0, "issuedAt": 1798893438455, "subtotal": 1000, "timezone": "UTC", "reference": "pi_99fabc10b431a40fe7332c2c", "fulfilment": "pickup", "orderNumber": 2, "taxIncluded": true}
R	3	R-000003	11b363c191a77ad90bb2	payment	2027-01-02	{"kind": "receipt", "note": null, "test": false, "buyer": {"name": "vault:5KEKtWH2BT2sfaRUTk-sbg", "taxId": null, "company": null}, "lines": [{"title": "Mug", "amount": 1000, "detail": null, "quantity": 1, "unitPrice": 1000}], "taxes": [{"net": 1000, "tax": 0, "rate": 0}], "total": 1000, "coupon": null, "method": "stripe", "number": "R-000003", "reason": null, "seller": {"logo": null, "name": "Tillroll", "taxId": null, "address": null, "contact": null, "legalName": null}, "corrects": null, "currency": "USD", "delivery": null, "discount": 0, "issuedAt": 1798893440841, "subtotal": 1000, "timezone": "UTC", "reference": "pi_5800fefa713aedcabd90b413", "fulfilment": "pickup", "orderNumber": 3, "taxIncluded": true}
C	1	C-000001	579cd4225685e8819897	579cd4225685e8819897.r1 succeeded	2027-01-02	{"kind": "credit_note", "note": null, "test": false, "buyer": {"name": "vault:5KEKtWH2BT2sfaRUTk-sbg", "taxId": null, "company": null}, "lines": [{"title": "Mug", "amount": 300, "detail": null, "quantity": 0, "unitPrice": 300}], "taxes": [{"net": 300, "tax": 0, "rate": 0}], "total": 300, "coupon": null, "method": "stripe", "number": "C-000001", "reason": "vault:_0gp0JrRI2WF32vKc_CZnw", "seller": {"logo": null, "name": "Tillroll", "taxId": null, "address": null, "contact": null, "legalName": null}, "corrects": "R-000002", "currency": "USD", "delivery": null, "discount": 0, "issuedAt": 1798893441254, "subtotal": 300, "timezone": "UTC", "reference": "re_1b25f0464c1e2e60c432e7a3", "fulfilment": "pickup", "orderNumber": 2, "taxIncluded": true}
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

COPY public.flows (hash, flow) FROM stdin;
-AHAd2UZFupak03ngis6wzqEF2wOM6ywihvz0aSQyQE	{"name":"call.report.make","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"size":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"hash":{"type":"string"}},"required":["size","hash"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"report.make","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
-JUae97oh2AhtgWdEw4zcrzQ-V22rQnFsXD3aozjpSc	{"name":"call.customer.setBlocked","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"},"blocked":{"type":"boolean"}},"required":["id","blocked"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"customer.setBlocked","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
0hYxVKTdpe_yz_AkOYxQ6Omohshak0b6DuA7TH4PQgo	{"name":"support","input":{"type":"object","properties":{"id":{"type":"string"},"customer":{"type":"string"}},"required":["id","customer"],"additionalProperties":false},"fields":{"key":{"type":"string"},"text":{"type":"string","minLength":1,"maxLength":3000,"personal":true},"order":{"type":["string","null"]}},"events":{"erased":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}},"write":{"kind":"command","schema":{"type":"object","properties":{"key":{"type":"string"},"text":{"type":"string","minLength":1,"maxLength":3000,"personal":true},"order":{"type":["string","null"]}},"required":["key","text","order"],"additionalProperties":false}},"reply":{"kind":"command","schema":{"type":"object","properties":{"key":{"type":"string"},"text":{"type":"string","minLength":1,"maxLength":3000,"personal":true}},"required":["key","text"],"additionalProperties":false}},"close":{"kind":"command","schema":{"type":"object","properties":{},"additionalProperties":false}}},"budget":{"steps":null,"ms":null},"start":"open","states":{"open":{"wait":{"write":{"set":{"key":"event.key","text":"event.text","order":"event.order"},"to":"tellingStaff"},"reply":{"set":{"key":"event.key","text":"event.text","order":"null"},"to":"tellingCustomer"},"close":"closing","erased":"closing"}},"tellingStaff":{"call":{"tool":"support.write","args":{"conversation":"id","customer":"customer","key":"key","text":"text","order":"order"}},"next":"open","refused":"open"},"tellingCustomer":{"call":{"tool":"support.reply","args":{"conversation":"id","customer":"customer","key":"key","text":"text","order":"order"}},"next":"open"},"closing":{"call":{"tool":"support.close","args":{"conversation":"id","customer":"customer"}},"next":"closed"},"closed":{"end":"closed"}}}
1o8LcYZGQCyWlOAmj9cURrgBc2Y28XfgkljWzTCzXQE	{"name":"call.charge.recordByHand","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"},"method":{"type":"string","enum":["cash","transfer"]},"surplus":{"type":"boolean"}},"required":["order","method"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"charge.recordByHand","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
3HUgJamYy-in7z-hV93eDrnuU601aHuOBzp6zpP93_4	{"name":"call.privacy.resume","input":{"type":"object","properties":{"args":{"type":"object","properties":{"customer":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"}},"required":["customer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"privacy.resume","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
47VPKyoHrtK71hK6vT1_MtfrvWOf--iJ1gsnfbO4BH0	{"name":"call.flow.remove","input":{"type":"object","properties":{"args":{"type":"object","properties":{"name":{"type":"string","pattern":"^[a-z][a-z\\\\d-]{0,29}$"}},"required":["name"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"flow.remove","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
4JpaCzpRqUWtlliD8YYn0dJuehL6yC90FMNkNpu5H9U	{"name":"call.report.open","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"person":{"type":"string"},"wanted":{"type":"object","properties":{"kind":{"type":"string","enum":["sales","ledger","close","stock","documents"]},"format":{"type":"string","enum":["pdf","xlsx","csv","zip"]},"from":{"type":"string","format":"date","pattern":"^(?:(?:\\\\d\\\\d[2468][048]|\\\\d\\\\d[13579][26]|\\\\d\\\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\\\d|30)|(?:02)-(?:0[1-9]|1\\\\d|2[0-8])))$"},"to":{"type":"string","format":"date","pattern":"^(?:(?:\\\\d\\\\d[2468][048]|\\\\d\\\\d[13579][26]|\\\\d\\\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\\\d|30)|(?:02)-(?:0[1-9]|1\\\\d|2[0-8])))$"}},"required":["kind","format","from","to"],"additionalProperties":false},"language":{"type":"string"},"toChat":{"type":"boolean"}},"required":["id","person","wanted","language","toChat"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"report.open","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
4hxSkQ3rS_6YDuGeM7Z4ObuGWCbUquXni9R4xuyLnVo	{"name":"call.broadcast.subscribe","input":{"type":"object","properties":{"args":{"type":"object","properties":{"customer":{"type":"string"},"subscribed":{"type":"boolean"}},"required":["customer","subscribed"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"broadcast.subscribe","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
4jgAbcUjQPEqpeLWRDrpaiZKYudqKNhPx_JZky8tqzI	{"name":"call.order.close","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string"},"ending":{"type":"string","enum":["expired","cancelled","payment_failed","refunded","unaccepted"]}},"required":["order","ending"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"order.close","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
4mhLtMR1N5VTqroFn_3UHdK_vMNOqTQS7hXPYpMvILU	{"name":"call.flow.strike","input":{"type":"object","properties":{"args":{"type":"object","properties":{"name":{"type":"string"},"id":{"type":"string"},"since":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["name","id","since"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"on":{"type":"boolean"},"at":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["on","at"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"flow.strike","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
5EigQzmht50Lf_QIKzteHhGhvDMjoWLSOnk9EHXMkbI	{"name":"call.flow.review","input":{"type":"object","properties":{"args":{"type":"object","properties":{"name":{"type":"string","pattern":"^[a-z][a-z\\\\d-]{0,29}$"},"hash":{"type":"string","maxLength":64},"approve":{"type":"boolean"}},"required":["name","hash","approve"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"flow.review","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
5Ud_VwzkSQ6JMkqt9aAQ3FxcdTh0Iel6Qjk39GMwHh4	{"name":"call.customer.rewordMenus","input":{"type":"object","properties":{"args":{"type":"object","properties":{"language":{"type":"string"},"after":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["language","after"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"after":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"done":{"type":"boolean"}},"required":["after","done"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"customer.rewordMenus","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
6kP_RjAomsUkb-msvQTw6jQ-IO7bzWWdM4jJyQXMOEc	{"name":"call.order.book","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string"}},"required":["order"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"string","enum":["awaiting_payment","processing","confirmed","preparing","ready","shipped","done","expired","cancelled"]}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"order.book","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
7rxWM1_6gkQ3OJ011YfqBQuA8cQbQla8B5zv0rB8dA8	{"name":"call.payment.offer","input":{"type":"object","properties":{"args":{"type":"object","properties":{"payment":{"type":"string"},"method":{"type":"string","enum":["stripe","telegram","stars","cash","transfer"]},"title":{"type":"string"},"description":{"type":"string"},"amount":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"},"language":{"type":"string"},"since":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"expiresAt":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["payment","method","title","description","amount","currency","language","since","expiresAt"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"reference":{"type":["string","null"]},"url":{"type":["string","null"]}},"required":["reference","url"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"payment.offer","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
8eKRhpnAHJbiySv34zpeWL5jGLoDkkf919cGK8yamz8	{"name":"call.payment.start","input":{"type":"object","properties":{"args":{"type":"object","properties":{"payment":{"type":"string"}},"required":["payment"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"payment.start","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
8icDdtJz9ory1A2UUTWlM46NKVFFzst8HQMhEpKwBrA	{"name":"call.token.make","input":{"type":"object","properties":{"args":{"type":"object","properties":{"name":{"type":"string","minLength":1,"maxLength":60,"personal":true},"role":{"type":"string","enum":["customer","staff","manager","accountant","owner"]},"person":{"type":"string"},"hash":{"type":"string"}},"required":["name","role","person","hash"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"token.make","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
AS3oL_qe-Ploc15IG4-nL7dvIPthYrQmEo32ssV95HU	{"name":"call.broadcast.open","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"author":{"type":"string"},"texts":{"type":"array","items":{"type":"object","properties":{"language":{"type":"string"},"text":{"type":"string","reference":true}},"required":["language","text"],"additionalProperties":false}},"preview":{"type":"boolean"}},"required":["id","author","texts","preview"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"done":{"type":"boolean"},"pauseMs":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["done","pauseMs"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"broadcast.open","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
AWkZH_42DiNEzG7WZ8n-aBSfNZgx0vishpJKmpnu2sk	{"name":"call.document.followRefund","input":{"type":"object","properties":{"args":{"type":"object","properties":{"refund":{"type":"string"}},"required":["refund"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"document.followRefund","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw	{"name":"order","input":{"type":"object","properties":{"id":{"type":"string"},"customer":{"type":"string"},"method":{"type":"string","enum":["stripe","telegram","stars","cash","transfer"]},"fulfilment":{"type":"string","enum":["pickup","delivery","digital","counter"]},"expectedTotal":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"slot":{"anyOf":[{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},{"type":"null"}]},"items":{"type":"array","items":{"type":"object","properties":{"variant":{"type":"integer","minimum":1,"maximum":2147483647},"quantity":{"type":"integer","minimum":0,"maximum":999},"extras":{"maxItems":50,"type":"array","items":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"}}},"required":["variant","quantity","extras"],"additionalProperties":false}},"offer":{"default":null,"type":["string","null"]}},"required":["id","customer","method","fulfilment","expectedTotal","slot","items","offer"],"additionalProperties":false},"fields":{"status":{"type":"string","enum":["awaiting_payment","processing","confirmed","preparing","ready","shipped","done","expired","cancelled"]},"wanted":{"type":"string","enum":["awaiting_payment","processing","confirmed","preparing","ready","shipped","done","expired","cancelled"]},"paid":{"type":"boolean"},"expiresAt":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"waiting":{"type":"boolean"},"chase":{"type":"object","properties":{"verdict":{"type":"string","enum":["wait","expired","unaccepted"]},"at":{"anyOf":[{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},{"type":"null"}]}},"required":["verdict","at"],"additionalProperties":false},"ending":{"type":"string","enum":["expired","cancelled","payment_failed","refunded","unaccepted"]},"tracking":{"anyOf":[{"type":"string","reference":true},{"type":"null"}]}},"events":{"paid":{"kind":"fact","schema":{"type":"object","properties":{},"additionalProperties":false}},"processing":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}},"unpaid":{"kind":"hint","schema":{"type":"object","properties":{"reason":{"type":"string"}},"required":["reason"],"additionalProperties":false}},"refunded":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}},"pay":{"kind":"command","schema":{"type":"object","properties":{"method":{"type":"string","enum":["stripe","telegram","stars","cash","transfer"]}},"required":["method"],"additionalProperties":false}},"cancel":{"kind":"command","schema":{"type":"object","properties":{},"additionalProperties":false}},"accept":{"kind":"command","schema":{"type":"object","properties":{},"additionalProperties":false}},"ready":{"kind":"command","schema":{"type":"object","properties":{},"additionalProperties":false}},"ship":{"kind":"command","schema":{"type":"object","properties":{"tracking":{"anyOf":[{"type":"string","minLength":1,"maxLength":200,"personal":true},{"type":"null"}]}},"required":["tracking"],"additionalProperties":false}},"done":{"kind":"command","schema":{"type":"object","properties":{},"additionalProperties":false}}},"budget":{"steps":null,"ms":null},"start":"placing","states":{"placing":{"call":{"tool":"order.place","as":"starter","args":{"id":"id","customer":"customer","method":"method","fulfilment":"fulfilment","expectedTotal":"expectedTotal","slot":"slot","items":"items","offer":"offer"},"save":"expiresAt","undo":{"tool":"order.close","args":{"order":"id","ending":"\\"cancelled\\""}}},"next":[{"when":"expectedTotal == 0","set":{"status":"\\"awaiting_payment\\"","paid":"false","tracking":"null","chase":{"verdict":"\\"wait\\"","at":"now + 180000"}},"to":"booking"},{"when":"fulfilment == \\"counter\\"","set":{"status":"\\"awaiting_payment\\"","paid":"false","tracking":"null","chase":{"verdict":"\\"wait\\"","at":"now + 180000"}},"to":"ringing_up"},{"set":{"status":"\\"awaiting_payment\\"","paid":"false","tracking":"null","chase":{"verdict":"\\"wait\\"","at":"now + 180000"}},"to":"billing"}],"refused":"refused"},"ringing_up":{"call":{"tool":"charge.recordByHand","as":"starter","args":{"order":"id","method":"method"}},"next":"just_paid","refused":"refused"},"billing":{"call":{"tool":"order.bill","args":{"order":"id","method":"method"},"save":"expiresAt"},"next":[{"when":"method == \\"cash\\"","set":{"wanted":"\\"confirmed\\""},"to":"moving"},{"to":"awaiting_payment"}],"refused":"resuming"},"awaiting_payment":{"wait":{"paid":"booking","processing":{"set":{"wanted":"\\"processing\\""},"to":"moving"},"unpaid":[{"when":"event.reason == \\"expired\\"","set":{"ending":"\\"expired\\""},"to":"closing"},{"when":"event.reason == \\"failed\\"","set":{"ending":"\\"payment_failed\\""},"to":"closing"},{}],"pay":[{"when":"event.method == \\"transfer\\" && method == \\"transfer\\""},{"set":{"method":"event.method"},"to":"billing"}],"cancel":{"set":{"ending":"\\"cancelled\\""},"to":"closing"}},"timer":{"at":"expiresAt","next":"expiring"}},"processing":{"wait":{"paid":"booking","unpaid":{"set":{"ending":"\\"payment_failed\\""},"to":"closing"},"cancel":{"set":{"ending":"\\"cancelled\\""},"to":"closing"}}},"expiring":{"call":{"tool":"order.stopPayment","args":{"order":"id"},"save":"waiting"},"next":[{"when":"waiting","to":"last_chance"},{"set":{"ending":"\\"expired\\""},"to":"closing"}]},"last_chance":{"wait":{"paid":"booking","processing":{"set":{"wanted":"\\"processing\\""},"to":"moving"},"unpaid":{"set":{"ending":"\\"expired\\""},"to":"closing"},"cancel":{"set":{"ending":"\\"cancelled\\""},"to":"closing"}},"timer":{"at":"now + 3600000","next":{"set":{"ending":"\\"expired\\""},"to":"closing"}}},"booking":{"call":{"tool":"order.book","args":{"order":"id"},"save":"status","final":true},"next":{"set":{"paid":"true"},"to":"receipting"}},"receipting":{"call":{"tool":"document.issueReceipt","args":{"order":"id"}},"next":"resuming"},"chasing":{"call":{"tool":"order.chase","args":{"order":"id"},"save":"chase"},"next":[{"when":"chase.verdict == \\"expired\\"","set":{"ending":"\\"expired\\""},"to":"closing"},{"when":"chase.verdict == \\"unaccepted\\"","set":{"ending":"\\"unaccepted\\""},"to":"giving_up"},{"to":"confirmed"}]},"confirmed":{"wait":{"paid":"booking","cancel":{"set":{"ending":"\\"cancelled\\""},"to":"closing"},"refunded":{"set":{"ending":"\\"refunded\\""},"to":"closing"},"unpaid":{},"processing":{},"ready":{"when":"fulfilment == \\"pickup\\"","set":{"wanted":"\\"ready\\""},"to":"moving"},"ship":{"when":"fulfilment == \\"delivery\\"","set":{"wanted":"\\"shipped\\"","tracking":"event.tracking"},"to":"moving"},"done":{"when":"paid","set":{"wanted":"\\"done\\""},"to":"moving"},"accept":{"set":{"wanted":"\\"preparing\\""},"to":"moving"}},"timer":{"when":"chase.at != null","at":"chase.at","next":"chasing"}},"giving_up":{"call":{"tool":"order.refundAll","args":{"order":"id"}},"next":"closing"},"preparing":{"wait":{"paid":"booking","cancel":{"set":{"ending":"\\"cancelled\\""},"to":"closing"},"refunded":{"set":{"ending":"\\"refunded\\""},"to":"closing"},"unpaid":{},"processing":{},"ready":{"when":"fulfilment == \\"pickup\\"","set":{"wanted":"\\"ready\\""},"to":"moving"},"ship":{"when":"fulfilment == \\"delivery\\"","set":{"wanted":"\\"shipped\\"","tracking":"event.tracking"},"to":"moving"},"done":{"when":"paid","set":{"wanted":"\\"done\\""},"to":"moving"}},"timer":{"when":"!paid","at":"expiresAt","next":{"set":{"ending":"\\"expired\\""},"to":"closing"}}},"ready":{"wait":{"paid":"booking","cancel":{"set":{"ending":"\\"cancelled\\""},"to":"closing"},"refunded":{"set":{"ending":"\\"refunded\\""},"to":"closing"},"unpaid":{},"processing":{},"done":{"when":"paid","set":{"wanted":"\\"done\\""},"to":"moving"}},"timer":{"when":"!paid","at":"expiresAt","next":{"set":{"ending":"\\"expired\\""},"to":"closing"}}},"shipped":{"wait":{"paid":"booking","cancel":{"set":{"ending":"\\"cancelled\\""},"to":"closing"},"refunded":{"set":{"ending":"\\"refunded\\""},"to":"closing"},"unpaid":{},"processing":{},"done":{"when":"paid","set":{"wanted":"\\"done\\""},"to":"moving"}}},"moving":{"call":{"tool":"order.move","args":{"order":"id","status":"wanted","tracking":"tracking"},"save":"status"},"next":"resuming","refused":"resuming"},"resuming":{"choose":[{"when":"status == \\"awaiting_payment\\"","to":"awaiting_payment"},{"when":"status == \\"processing\\"","to":"processing"},{"when":"status == \\"confirmed\\"","to":"confirmed"},{"when":"status == \\"preparing\\"","to":"preparing"},{"when":"status == \\"ready\\"","to":"ready"},{"when":"status == \\"shipped\\"","to":"shipped"},{"to":"done"}]},"closing":{"call":{"tool":"order.close","args":{"order":"id","ending":"ending"}},"next":[{"when":"ending == \\"expired\\"","to":"expired"},{"to":"cancelled"}],"refused":[{"when":"paid","to":"resuming"},{"to":"just_paid"}]},"just_paid":{"wait":{"paid":"booking"}},"done":{"end":"done"},"expired":{"end":"expired"},"cancelled":{"end":"cancelled"},"refused":{"end":"refused","undo":true}}}
C6-bVr_4NOxJTWseY6EWDjQucLvdGSOTymgdA4V-uy4	{"name":"call.coupon.end","input":{"type":"object","properties":{"args":{"type":"object","properties":{"code":{"type":"string","pattern":"^[\\\\p{L}\\\\p{N}_-]{1,40}$"}},"required":["code"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"coupon.end","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
CIUW3F8z8HUPlbRl9-P-2FFHxH61YE3CfKp1CIVyM8I	{"name":"call.payment.withdraw","input":{"type":"object","properties":{"args":{"type":"object","properties":{"payment":{"type":"string"},"method":{"type":"string","enum":["stripe","telegram","stars","cash","transfer"]},"reference":{"type":["string","null"]}},"required":["payment","method","reference"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"boolean"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"payment.withdraw","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
CPP2UFJA6H8kzqxXVP0Pj959iPYrXzIMTesDs08fFv0	{"name":"call.group.link","input":{"type":"object","properties":{"args":{"type":"object","properties":{"chatId":{"type":"integer","minimum":-9007199254740991,"exclusiveMaximum":0},"title":{"type":"string","minLength":1,"maxLength":255,"personal":true}},"required":["chatId","title"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"group.link","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
DK-ni5DXm8ZtV9BwrIENzp06SdSgo3tgHTFjN4ZAy9Q	{"name":"call.assistant.finish","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"status":{"type":"string","enum":["answered","handedOver","failed"]}},"required":["id","status"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"assistant.finish","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
ET-e2d6Nf4tIQ26ZsGPTbZXajFBm_UNddx-gQDpTLbU	{"name":"call.settings.change","input":{"type":"object","properties":{"args":{"type":"object","properties":{"name":{"type":"string","minLength":1,"maxLength":80},"timezone":{"type":"string"},"languages":{"minItems":1,"type":"array","items":{"type":"string","enum":["ar","de","en","es","fa","id","pt-BR","ru","uk","uz"]}},"language":{"type":"string","enum":["ar","de","en","es","fa","id","pt-BR","ru","uk","uz"]},"legalName":{"anyOf":[{"type":"string","minLength":1,"maxLength":200},{"type":"null"}]},"address":{"anyOf":[{"type":"string","minLength":1,"maxLength":300},{"type":"null"}]},"taxId":{"anyOf":[{"type":"string","minLength":1,"maxLength":60},{"type":"null"}]},"contact":{"anyOf":[{"type":"string","minLength":1,"maxLength":200},{"type":"null"}]},"terms":{"anyOf":[{"type":"string","minLength":1,"maxLength":20000},{"type":"null"}]},"invoiceYears":{"type":"integer","minimum":1,"maximum":30},"backupDays":{"type":"integer","minimum":1,"maximum":3650},"logo":{"anyOf":[{"type":"string","pattern":"^[0-9a-f]{32}$"},{"type":"null"}]},"paper":{"type":"string","enum":["A4","Letter"]},"taxIncluded":{"type":"boolean"},"taxRate":{"type":"integer","minimum":0,"maximum":1000000},"deliveryTaxRate":{"type":"integer","minimum":0,"maximum":1000000},"hours":{"anyOf":[{"maxItems":28,"type":"array","items":{"type":"object","properties":{"day":{"type":"integer","minimum":1,"maximum":7},"opens":{"type":"string","pattern":"^([01]\\\\d|2[0-3]):[0-5]\\\\d$"},"closes":{"type":"string","pattern":"^([01]\\\\d|2[0-3]):[0-5]\\\\d$"}},"required":["day","opens","closes"],"additionalProperties":false}},{"type":"null"}]},"prepMinutes":{"type":"integer","minimum":0,"maximum":1440},"slotMinutes":{"type":"integer","minimum":5,"maximum":240},"slotCapacity":{"anyOf":[{"type":"integer","minimum":1,"maximum":10000},{"type":"null"}]},"lowStock":{"anyOf":[{"type":"integer","minimum":0,"maximum":100000},{"type":"null"}]},"pickup":{"type":"boolean"},"zones":{"maxItems":50,"type":"array","items":{"type":"object","properties":{"id":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"},"name":{"type":"string","minLength":1,"maxLength":60},"fee":{"type":"integer","minimum":0,"maximum":99999999999},"minimum":{"type":"integer","minimum":0,"maximum":99999999999},"freeFrom":{"anyOf":[{"type":"integer","minimum":0,"maximum":99999999999},{"type":"null"}]},"postcodes":{"maxItems":1000,"type":"array","items":{"type":"string","minLength":1,"maxLength":12}}},"required":["id","name","fee","minimum","freeFrom"],"additionalProperties":false}},"takeStripe":{"type":"boolean"},"takeTelegram":{"type":"boolean"},"takeStars":{"type":"boolean"},"takeTransfer":{"type":"boolean"},"cash":{"type":"boolean"},"transfer":{"anyOf":[{"type":"string","minLength":1,"maxLength":1000},{"type":"null"}]},"transferQr":{"anyOf":[{"type":"string","minLength":1,"maxLength":600},{"type":"null"}]},"paymentMinutes":{"type":"integer","minimum":1,"maximum":1200},"byHandHours":{"type":"integer","minimum":1,"maximum":720},"unpaidOrders":{"type":"integer","minimum":1,"maximum":1000},"unpaidUnits":{"type":"integer","minimum":1,"maximum":100000},"modelRequests":{"type":"integer","minimum":0,"maximum":1000000},"modelRequestsEach":{"type":"integer","minimum":0,"maximum":1000000},"modelSeconds":{"type":"integer","minimum":1,"maximum":120},"stripeKey":{"anyOf":[{"type":"string","pattern":"^[sr]k_(live|test)_\\\\w{1,250}$","personal":true},{"type":"null"}]},"stripeWebhookSecret":{"anyOf":[{"type":"string","pattern":"^whsec_[\\\\w+/=]{1,250}$","personal":true},{"type":"null"}]},"providerToken":{"anyOf":[{"type":"string","pattern":"^\\\\d+:[\\\\w:-]{1,200}$","personal":true},{"type":"null"}]}},"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"settings.change","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
EejKMKtM1enT-N2wzoI3uM9Dq0s-Xovw-0RP_bHfbe8	{"name":"call.import.stage","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"hash":{"type":"string"},"chunks":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"},"sound":{"type":"boolean"}},"required":["hash","chunks","currency","sound"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"import.stage","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
Eu8WYvQ07Bu7tRBEFYZvr4YbVoynyv4kPpYlezvx_uw	{"name":"call.order.bill","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string"},"method":{"type":"string","enum":["stripe","telegram","stars","cash","transfer"]}},"required":["order","method"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"order.bill","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
F6vlJLkjxb-43eOnupdI_bqWcP4HUjBFmNd43UuquDk	{"name":"call.report.catchUp","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"on":{"type":"boolean"},"at":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["on","at"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"report.catchUp","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
FUU1K4IDHIGEH2E9u7VBrwCZ5nmJ1xDVAOFTFGpPV8M	{"name":"call.payment.noteDelay","input":{"type":"object","properties":{"args":{"type":"object","properties":{"payment":{"type":"string"}},"required":["payment"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"payment.noteDelay","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
FpkVZCTQKXuaiKvHt5VrCuG8lqkke9F8IBJNHOOVfCE	{"name":"flow_clock","input":{"type":"object","properties":{"name":{"type":"string"},"id":{"type":"string"},"since":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["name","id","since"],"additionalProperties":false},"fields":{"next":{"type":"object","properties":{"on":{"type":"boolean"},"at":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["on","at"],"additionalProperties":false}},"events":{},"budget":{"steps":null,"ms":null},"start":"striking","states":{"striking":{"call":{"tool":"flow.strike","args":{"name":"name","id":"id","since":"since"},"save":"next"},"next":[{"when":"next.on","to":"sleeping"},{"to":"stopped"}]},"sleeping":{"wait":{},"timer":{"at":"next.at","next":"striking"}},"stopped":{"end":"stopped"}}}
GoJE7x0uZBiCkUqiqgw88byKyH2bDB9JOIczah2tePk	{"name":"call.coupon.save","input":{"type":"object","properties":{"args":{"type":"object","properties":{"discount":{"anyOf":[{"type":"object","properties":{"percent":{"type":"number","exclusiveMinimum":0,"maximum":100}},"required":["percent"],"additionalProperties":false},{"type":"object","properties":{"amount":{"type":"integer","minimum":1,"maximum":99999999999}},"required":["amount"],"additionalProperties":false}]},"startsAt":{"anyOf":[{"type":"integer","minimum":0,"maximum":253370851200000},{"type":"null"}]},"endsAt":{"anyOf":[{"type":"integer","minimum":0,"maximum":253370851200000},{"type":"null"}]},"limit":{"anyOf":[{"type":"integer","minimum":0,"maximum":1000000000},{"type":"null"}]},"limitPerCustomer":{"anyOf":[{"type":"integer","minimum":1,"maximum":1000000000},{"type":"null"}]},"code":{"type":"string","pattern":"^[\\\\p{L}\\\\p{N}_-]{1,40}$"},"revision":{"anyOf":[{"type":"string","maxLength":64},{"type":"null"}]}},"required":["discount","startsAt","endsAt","limit","limitPerCustomer","code"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"coupon.save","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w	{"name":"customer","input":{"type":"object","properties":{"id":{"type":"string"},"telegram":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991,"personal":true},"name":{"type":"string","personal":true},"language":{"type":"string"}},"required":["id","telegram","name","language"],"additionalProperties":false},"fields":{"question":{"anyOf":[{"type":"string","pattern":"^[a-z]+(:[\\\\w.-]{1,40}){0,3}$"},{"type":"null"}]}},"events":{"cartChanged":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}},"languageChanged":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}},"erased":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}},"ask":{"kind":"command","schema":{"type":"object","properties":{"question":{"anyOf":[{"type":"string","pattern":"^[a-z]+(:[\\\\w.-]{1,40}){0,3}$"},{"type":"null"}]}},"required":["question"],"additionalProperties":false}},"rename":{"kind":"command","schema":{"type":"object","properties":{"name":{"type":"string","personal":true}},"required":["name"],"additionalProperties":false}}},"budget":{"steps":null,"ms":null},"start":"saving","states":{"saving":{"call":{"tool":"customer.save","args":{"id":"id","telegram":"telegram","name":"name","language":"language"}},"next":"idle"},"idle":{"wait":{"ask":{"set":{"question":"event.question"}},"rename":{"set":{"name":"event.name"},"to":"saving"},"cartChanged":"syncingCart","languageChanged":"syncingLanguage","erased":"erased"}},"syncingCart":{"call":{"tool":"customer.sync","args":{"id":"id","change":"\\"cart\\""}},"next":"idle"},"syncingLanguage":{"call":{"tool":"customer.sync","args":{"id":"id","change":"\\"language\\""}},"next":"idle"},"erased":{"end":"erased"}}}
HkO0f518DIAFK-Z9biXvZHvkxanVbKSJURu_DSupc8w	{"name":"call.assistant.resume","input":{"type":"object","properties":{"args":{"type":"object","properties":{"person":{"type":"string"}},"required":["person"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"assistant.resume","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
Hktlu4PgpEANqhYXAzENQzCwQu3qUCVecsfTRtQV8qM	{"name":"call.flow.admit","input":{"type":"object","properties":{"args":{"type":"object","properties":{"flow":{"type":"string"},"customer":{"type":"string"},"order":{"type":"string"}},"required":["flow"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"flow.admit","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
IDEliKraEWI0iOpUuEAZoa4ZZkCZSKiC1XIGz2_XQ5s	{"name":"broadcast","input":{"type":"object","properties":{"id":{"type":"string"},"author":{"type":"string"},"texts":{"minItems":1,"type":"array","items":{"type":"object","properties":{"language":{"type":"string","enum":["ar","de","en","es","fa","id","pt-BR","ru","uk","uz"]},"text":{"type":"string","minLength":1,"maxLength":3000,"personal":true}},"required":["language","text"],"additionalProperties":false}},"preview":{"type":"boolean"}},"required":["id","author","texts","preview"],"additionalProperties":false},"fields":{"feeding":{"type":"object","properties":{"done":{"type":"boolean"},"pauseMs":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["done","pauseMs"],"additionalProperties":false}},"events":{"cancel":{"kind":"command","schema":{"type":"object","properties":{},"additionalProperties":false}}},"budget":{"steps":null,"ms":null},"start":"opening","states":{"opening":{"call":{"tool":"broadcast.open","args":{"id":"id","author":"author","texts":"texts","preview":"preview"},"save":"feeding","as":"starter"},"next":[{"when":"feeding.done","to":"done"},{"to":"toppingUp"}],"refused":"refused"},"toppingUp":{"call":{"tool":"broadcast.feed","args":{"id":"id","pauseMs":"feeding.pauseMs"},"save":"feeding"},"next":[{"when":"feeding.done","to":"done"},{"to":"sending"}]},"sending":{"wait":{"cancel":"cancelling"},"timer":{"at":"now + feeding.pauseMs","next":"toppingUp"}},"cancelling":{"call":{"tool":"broadcast.cancel","args":{"id":"id"}},"next":"cancelled"},"done":{"end":"done"},"cancelled":{"end":"cancelled"},"refused":{"end":"refused"}}}
ITViFEMZs_2zIwPSHd5OZfwVrYcTfKlTazddnHa-Yxc	{"name":"call.broadcast.feed","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"pauseMs":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["id","pauseMs"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"done":{"type":"boolean"},"pauseMs":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["done","pauseMs"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"broadcast.feed","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
J0V2upXu84eYsJtRynoACNPWmuZegDYbgES3jkawdM4	{"name":"call.token.revoke","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"integer","minimum":1,"maximum":2147483647}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"token.revoke","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
JQYy7CKKEKBIvAJ0eZk11WJ4-fQYsBSQ3mcuQO3C1S4	{"name":"call.chat.ask","input":{"type":"object","properties":{"args":{"type":"object","properties":{"to":{"type":"string","enum":["customer","staff","managers","owners"]},"words":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"type":"string"}},"blanks":{"type":"array","items":{"type":"object","properties":{"value":{"anyOf":[{"anyOf":[{"type":"string","maxLength":3000},{"type":"number"},{"type":"boolean"}]},{"type":"null"}]},"personal":{"anyOf":[{"type":"string","reference":true},{"type":"null"}]},"money":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string","pattern":"^[A-Z]{3}$"},"time":{"anyOf":[{"type":"integer","minimum":0,"maximum":253370764800000},{"type":"null"}]}},"additionalProperties":false}},"button":{"anyOf":[{"type":"string","enum":["menu","cart","orders"]},{"type":"null"}]},"customer":{"type":["string","null"]},"question":{"type":"object","properties":{"kind":{"type":"string","enum":["text","number","amount","choice"]},"choices":{"type":"array","items":{"type":"object","properties":{"value":{"type":"string"},"label":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"type":"string"}}},"required":["value","label"],"additionalProperties":false}},"min":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"max":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["kind","choices"],"additionalProperties":false},"session":{"type":"string"},"closesAt":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["to","words","blanks","customer","question","session","closesAt"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"chat.ask","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
JZ0sGQfA43y4JnhZqL05320OjeQNrlBOdhasXHLfC-E	{"name":"call.flow.add","input":{"type":"object","properties":{"args":{"type":"object","properties":{"source":{"type":"string","maxLength":50000}},"required":["source"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"name":{"type":"string","pattern":"^[a-z][a-z\\\\d-]{0,29}$"},"hash":{"type":"string","maxLength":64},"awaitsApproval":{"type":"boolean"}},"required":["name","hash","awaitsApproval"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"flow.add","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
Jl_3_LTUZCNmuwp9nDpl-EzPqbu3_yRV72wTCZzgu5E	{"name":"call.assistant.drop","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"assistant.drop","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
JpGKjbL3CHXJVpNTPFZhdQQPqK6Hdu9lTntvG5kPNQ0	{"name":"call.assistant.open","input":{"type":"object","properties":{"args":{"type":"object","properties":{"text":{"type":"string","reference":true},"message":{"anyOf":[{"type":"integer","minimum":1,"maximum":2147483647},{"type":"null"}]},"id":{"type":"string"},"person":{"type":"string"}},"required":["text","message","id","person"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"assistant.open","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
Kud1vvw00MCP3FauH4nXHHp1ffpkdV4BfaTGkUTQmG8	{"name":"call.payment.show","input":{"type":"object","properties":{"args":{"type":"object","properties":{"payment":{"type":"string"},"offer":{"type":"object","properties":{"reference":{"type":["string","null"]},"url":{"type":["string","null"]}},"required":["reference","url"],"additionalProperties":false}},"required":["payment","offer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"payment.show","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
LlYIUbfUlpZDBAKfuToFzJiniGiDSd4WsjBLS06yo58	{"name":"refund","input":{"type":"object","properties":{"wanted":{"type":"object","properties":{"refund":{"type":"string"},"method":{"type":"string","enum":["stripe","telegram","stars","cash","transfer"]},"charge":{"type":"string"},"amount":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"},"since":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"telegram":{"type":"string","reference":true}},"required":["refund","method","charge","amount","currency","since","telegram"],"additionalProperties":false}},"required":["wanted"],"additionalProperties":false},"fields":{"outcome":{"type":"object","properties":{"status":{"type":"string","enum":["pending","succeeded","failed"]},"reference":{"type":["string","null"]}},"required":["status","reference"],"additionalProperties":false},"problem":{"type":["string","null"]}},"events":{},"budget":{"steps":1000,"ms":null},"start":"sending","states":{"sending":{"call":{"tool":"refund.send","args":"wanted","save":"outcome"},"next":{"set":{"problem":"null"},"to":"recording"},"refused":{"set":{"outcome":{"status":"\\"failed\\"","reference":"null"},"problem":"refusal.code"},"to":"recording"}},"recording":{"call":{"tool":"refund.record","args":{"refund":"wanted.refund","outcome":"outcome","problem":"problem"}},"next":[{"when":"outcome.status == \\"failed\\"","to":"failed"},{"to":"sent"}]},"sent":{"end":"sent"},"failed":{"end":"failed"}}}
LqFI0iqLHkPmg8q_b5jdICwf70Riv9EJJr81OVRgaU8	{"name":"assistant","input":{"type":"object","properties":{"id":{"type":"string"},"person":{"type":"string"},"text":{"type":"string","minLength":1,"maxLength":3000,"personal":true},"message":{"anyOf":[{"type":"integer","minimum":1,"maximum":2147483647},{"type":"null"}]}},"required":["id","person","text","message"],"additionalProperties":false},"fields":{"round":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"move":{"type":"object","properties":{"wants":{"type":"string","enum":["act","answer","handOver"]},"reply":{"type":"string","reference":true}},"required":["wants","reply"],"additionalProperties":false},"confirmation":{"type":["string","null"]},"standing":{"type":"string","enum":["waiting","declined","settled"]}},"events":{"answered":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}}},"budget":{"steps":1000,"ms":null},"start":"opening","states":{"opening":{"call":{"tool":"assistant.open","as":"starter","args":{"id":"id","person":"person","text":"text","message":"message"},"undo":{"tool":"assistant.drop","args":{"id":"id"}}},"next":{"set":{"round":"0"},"to":"thinking"},"refused":"refused"},"thinking":{"call":{"tool":"assistant.think","args":{"id":"id","round":"round"},"save":"move"},"next":[{"when":"move.wants == \\"act\\"","to":"acting"},{"when":"move.wants == \\"handOver\\"","to":"handingOver"},{"to":"answering"}],"refused":"fallingBack"},"acting":{"call":{"tool":"assistant.act","args":{"id":"id","round":"round"},"save":"confirmation"},"next":[{"when":"confirmation == null","set":{"round":"round + 1"},"to":"thinking"},{"to":"confirming"}],"refused":"fallingBack"},"confirming":{"wait":{"answered":"checking"},"timer":{"at":"now + 900000","next":"kept"}},"checking":{"call":{"tool":"assistant.check","args":{"person":"person","confirmation":"confirmation"},"save":"standing"},"next":[{"when":"standing == \\"waiting\\"","to":"confirming"},{"when":"standing == \\"declined\\"","to":"kept"},{"set":{"round":"round + 1"},"to":"thinking"}]},"answering":{"call":{"tool":"assistant.finish","args":{"id":"id","status":"\\"answered\\""}},"next":"kept"},"handingOver":{"call":{"tool":"assistant.finish","args":{"id":"id","status":"\\"handedOver\\""}},"next":"kept"},"fallingBack":{"call":{"tool":"assistant.finish","args":{"id":"id","status":"\\"failed\\""}},"next":"kept"},"kept":{"wait":{},"timer":{"at":"now + 3600000","next":"done"}},"done":{"end":"done","undo":true},"refused":{"end":"refused"}}}
M5Lvn4reDYvPsmv0l58kIrbzDSue38TI8hEDIXyG0dI	{"name":"call.catalog.renameCategory","input":{"type":"object","properties":{"args":{"type":"object","properties":{"from":{"type":"string","minLength":1,"maxLength":255},"to":{"type":"string","minLength":1,"maxLength":255}},"required":["from","to"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"catalog.renameCategory","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
ObVp11Bxesri6Bmrk_7r3fz9yKIoKZiQYDCNKJE0teg	{"name":"call.wording.change","input":{"type":"object","properties":{"args":{"type":"object","properties":{"language":{"type":"string","enum":["ar","de","en","es","fa","id","pt-BR","ru","uk","uz"]},"key":{"type":"string","minLength":1,"maxLength":200},"text":{"anyOf":[{"type":"string","minLength":1,"maxLength":1000},{"type":"null"}]}},"required":["language","key","text"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"wording.change","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
M7bmVFMObqmtMEtG86fhE4UVveGf5H621L_nPZv8mJg	{"name":"call.chat.say","input":{"type":"object","properties":{"args":{"type":"object","properties":{"to":{"type":"string","enum":["customer","staff","managers","owners"]},"words":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"type":"string"}},"blanks":{"type":"array","items":{"type":"object","properties":{"value":{"anyOf":[{"anyOf":[{"type":"string","maxLength":3000},{"type":"number"},{"type":"boolean"}]},{"type":"null"}]},"personal":{"anyOf":[{"type":"string","reference":true},{"type":"null"}]},"money":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string","pattern":"^[A-Z]{3}$"},"time":{"anyOf":[{"type":"integer","minimum":0,"maximum":253370764800000},{"type":"null"}]}},"additionalProperties":false}},"button":{"anyOf":[{"type":"string","enum":["menu","cart","orders"]},{"type":"null"}]},"customer":{"type":["string","null"]}},"required":["to","words","blanks","customer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"chat.say","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
MN2Cez43lUYNA01vJ-6E4IWfBH_cNsJUr88Q0F7lfXQ	{"name":"call.order.chase","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string"}},"required":["order"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"verdict":{"type":"string","enum":["wait","expired","unaccepted"]},"at":{"anyOf":[{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},{"type":"null"}]}},"required":["verdict","at"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"order.chase","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI	{"name":"payment","input":{"type":"object","properties":{"sale":{"type":"object","properties":{"payment":{"type":"string"},"method":{"type":"string","enum":["stripe","telegram","stars","cash","transfer"]},"title":{"type":"string"},"description":{"type":"string"},"amount":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"},"language":{"type":"string"},"since":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"expiresAt":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["payment","method","title","description","amount","currency","language","since","expiresAt"],"additionalProperties":false}},"required":["sale"],"additionalProperties":false},"fields":{"offer":{"type":"object","properties":{"reference":{"type":["string","null"]},"url":{"type":["string","null"]}},"required":["reference","url"],"additionalProperties":false},"withdrawn":{"type":"boolean"},"reason":{"type":"string"}},"events":{"paid":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}},"processing":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}},"closed":{"kind":"hint","schema":{"type":"object","properties":{"reason":{"type":"string"}},"required":["reason"],"additionalProperties":false}},"stop":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}}},"budget":{"steps":1000,"ms":null},"start":"starting","states":{"starting":{"call":{"tool":"payment.start","args":{"payment":"sale.payment"},"undo":{"tool":"payment.close","args":{"payment":"sale.payment","reason":"\\"stopped\\""}}},"next":"offering","refused":"unpaid"},"offering":{"call":{"tool":"payment.offer","args":"sale","save":"offer"},"next":"showing","refused":{"set":{"reason":"refusal.code"},"to":"closing"}},"showing":{"call":{"tool":"payment.show","args":{"payment":"sale.payment","offer":"offer"}},"next":"open","refused":"withdrawing"},"open":{"wait":{"paid":"paid","processing":"notingDelay","closed":{"set":{"reason":"event.reason"},"to":"closing"},"stop":"withdrawing"},"timer":{"at":"sale.expiresAt","next":"withdrawing"}},"withdrawing":{"call":{"tool":"payment.withdraw","args":{"payment":"sale.payment","method":"sale.method","reference":"offer.reference"},"save":"withdrawn"},"next":[{"when":"withdrawn","set":{"reason":"\\"stopped\\""},"to":"closing"},{"to":"undecided"}]},"undecided":{"wait":{"paid":"paid","processing":"notingDelay","closed":{"set":{"reason":"event.reason"},"to":"closing"}},"timer":{"at":"now + 20000","next":"withdrawing"}},"notingDelay":{"call":{"tool":"payment.noteDelay","args":{"payment":"sale.payment"}},"next":"clearing"},"clearing":{"wait":{"paid":"paid","closed":{"set":{"reason":"event.reason"},"to":"closing"}}},"closing":{"call":{"tool":"payment.close","args":{"payment":"sale.payment","reason":"reason"}},"next":"unpaid"},"paid":{"end":"paid"},"unpaid":{"end":"unpaid"}}}
NEFivJ1LnMBMEcOBZJipR7TejpruI1NugbNtmNxK8MA	{"name":"call.attention.settle","input":{"type":"object","properties":{"args":{"type":"object","properties":{"item":{"type":"integer","minimum":1,"maximum":2147483647},"action":{"type":"string"}},"required":["item","action"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"attention.settle","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
NqD1GNgtHDoVjnSDqDlM9ZKiTusPdCTCNe9ASs39YfM	{"name":"call.privacy.erase","input":{"type":"object","properties":{"args":{"type":"object","properties":{"customer":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"}},"required":["customer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"$ref":"#/$defs/Erasure","$defs":{"Erasure":{"type":"object","properties":{"status":{"type":"string","enum":["not_asked","waiting","erased"]},"waitsFor":{"type":"array","items":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}}},"required":["status","waitsFor"],"additionalProperties":false}}}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"privacy.erase","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
OAU6Jtu0HG8KXTn-hgCVunifIr3_ebABF7u1Uu28BM4	{"name":"call.report.schedule","input":{"type":"object","properties":{"args":{"type":"object","properties":{"kind":{"type":"string","enum":["sales","ledger","close","stock","documents"]},"every":{"type":"string","enum":["day","week","month"]},"format":{"anyOf":[{"type":"string","enum":["pdf","xlsx","csv","zip"]},{"type":"null"}]}},"required":["kind","every","format"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"report.schedule","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
ORfP8ufcqf-gaOd7PsexIIgaA7t7kyPa6EK13NwWopQ	{"name":"menus","input":{"type":"object","properties":{"language":{"type":"string"},"at":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["language","at"],"additionalProperties":false},"fields":{"round":{"type":"object","properties":{"after":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"done":{"type":"boolean"}},"required":["after","done"],"additionalProperties":false}},"events":{},"budget":{"steps":null,"ms":null},"start":"gathering","states":{"gathering":{"wait":{},"timer":{"at":"at","next":{"set":{"round":{"after":"0","done":"false"}},"to":"toppingUp"}}},"toppingUp":{"call":{"tool":"customer.rewordMenus","args":{"language":"language","after":"round.after"},"save":"round"},"next":[{"when":"round.done","to":"done"},{"to":"sending"}]},"sending":{"wait":{},"timer":{"at":"now + 15000","next":"toppingUp"}},"done":{"end":"done"}}}
OW7-wG5CR1vRm5iRDLjtHJAXzpHhMGYBoVtgBMFbQto	{"name":"call.webhook.send","input":{"type":"object","properties":{"args":{"type":"object","properties":{"flow":{"type":"string"},"state":{"type":"string"},"url":{"type":"string"},"at":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"data":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{}},"personal":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"personal":true}}},"required":["flow","state","url","at","data","personal"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"webhook.send","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
PG5VSOGv4Ngj9TxddXt8RNC61rHmqEzjXdkwggP_nZc	{"name":"call.order.read","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string"}},"required":["order"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"number":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"customer":{"type":"string"},"status":{"type":"string"},"fulfilment":{"type":"string"},"method":{"type":"string"},"paid":{"type":"boolean"},"total":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"},"createdAt":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"lines":{"type":"array","items":{"type":"object","properties":{"product":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"variant":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"title":{"type":"string"},"quantity":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"unitPrice":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["product","variant","title","quantity","unitPrice"],"additionalProperties":false}},"name":{"reference":true,"type":["string","null"]},"address":{"reference":true,"type":["string","null"]},"phone":{"reference":true,"type":["string","null"]},"note":{"reference":true,"type":["string","null"]}},"required":["number","customer","status","fulfilment","method","paid","total","currency","createdAt","lines","name","address","phone","note"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"order.read","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
Pm-ZhFpzV2d1LUPgdPe7-a0l0-aBVJWP5SRwsZ7dPIg	{"name":"call.report.drop","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"report.drop","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
Qd4KiRwQot0yKqDVbvY9p9LL1BI471Y4bVywi680epg	{"name":"call.customer.setLanguage","input":{"type":"object","properties":{"args":{"type":"object","properties":{"customer":{"type":"string"},"language":{"type":"string","enum":["ar","de","en","es","fa","id","pt-BR","ru","uk","uz"]}},"required":["customer","language"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"customer.setLanguage","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
QshNqR9lexN_IIh17Qv8i1w2zNNijsLcNSeC2_H9kns	{"name":"call.refund.observe","input":{"type":"object","properties":{"args":{"type":"object","properties":{"charge":{"type":"string"},"reference":{"type":"string"},"refund":{"type":"string"},"amount":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"status":{"type":"string","enum":["pending","succeeded","failed"]},"madeAt":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["charge","reference","amount","status"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"refund.observe","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
S8zoXU7rLTh2ry8G9PFR9w6glgosF51drQPzueCwxtU	{"name":"call.charge.recordFees","input":{"type":"object","properties":{"args":{"type":"object","properties":{"fees":{"type":"array","items":{"type":"object","properties":{"charge":{"type":"string"},"amount":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"}},"required":["charge","amount","currency"],"additionalProperties":false}}},"required":["fees"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"charge.recordFees","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
SUsDZwUY1ZxsxtbC18ZAhvfBPgyV7ENzIYPMmNaed9M	{"name":"call.flow.noteProblem","input":{"type":"object","properties":{"args":{"type":"object","properties":{"problem":{"type":"string"}},"required":["problem"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"flow.noteProblem","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
UINlDN3IZFSQs8RdNTZy-oamjTr_wpvBi8qWpv01eIo	{"name":"call.shop.pause","input":{"type":"object","properties":{"args":{"type":"object","properties":{"paused":{"type":"boolean"}},"required":["paused"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"shop.pause","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
Uc2SLTxdveKsnBMev_MvyDmKf-mUJ3O98otk5MI_dKE	{"name":"report","input":{"type":"object","properties":{"id":{"type":"string"},"person":{"type":"string"},"wanted":{"type":"object","properties":{"kind":{"type":"string","enum":["sales","ledger","close","stock","documents"]},"format":{"type":"string","enum":["pdf","xlsx","csv","zip"]},"from":{"type":"string","format":"date","pattern":"^(?:(?:\\\\d\\\\d[2468][048]|\\\\d\\\\d[13579][26]|\\\\d\\\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\\\d|30)|(?:02)-(?:0[1-9]|1\\\\d|2[0-8])))$"},"to":{"type":"string","format":"date","pattern":"^(?:(?:\\\\d\\\\d[2468][048]|\\\\d\\\\d[13579][26]|\\\\d\\\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\\\d|30)|(?:02)-(?:0[1-9]|1\\\\d|2[0-8])))$"}},"required":["kind","format","from","to"],"additionalProperties":false},"language":{"type":"string"},"toChat":{"type":"boolean"}},"required":["id","person","wanted","language","toChat"],"additionalProperties":false},"fields":{"made":{"type":"object","properties":{"size":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"hash":{"type":"string"}},"required":["size","hash"],"additionalProperties":false},"problem":{"type":"object","properties":{"code":{"type":"string"},"detail":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"$ref":"#/$defs/__schema0"}}},"required":["code","detail"],"additionalProperties":false,"$defs":{"__schema0":{"anyOf":[{"type":"string"},{"type":"number"},{"type":"boolean"},{"type":"null"},{"type":"array","items":{"$ref":"#/$defs/__schema0"}},{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"$ref":"#/$defs/__schema0"}}]}}}},"events":{"discarded":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}}},"budget":{"steps":1000,"ms":null},"start":"opening","states":{"opening":{"call":{"tool":"report.open","args":{"id":"id","person":"person","wanted":"wanted","language":"language","toChat":"toChat"},"undo":{"tool":"report.drop","args":{"id":"id"}},"as":"starter"},"next":"making","refused":"refused"},"making":{"call":{"tool":"report.make","args":{"id":"id"},"save":"made"},"next":"delivering","refused":{"set":{"problem":"refusal"},"to":"failing"}},"delivering":{"call":{"tool":"report.deliver","args":{"id":"id","made":"made"}},"next":"kept"},"failing":{"call":{"tool":"report.fail","args":{"id":"id","problem":"problem"}},"next":"kept"},"kept":{"wait":{"discarded":"discarded"},"timer":{"at":"now + 604800000","next":"expired"}},"expired":{"end":"expired","undo":true},"discarded":{"end":"discarded"},"refused":{"end":"refused"}}}
UhA2lTVMGjfNrPK53l8CTHBDcN_BKjuOqZ9-1_4P-wg	{"name":"denial","input":{"type":"object","properties":{"about":{"type":"string"},"command":{"type":"string"},"rule":{"type":["string","null"]}},"required":["about","command","rule"],"additionalProperties":false},"fields":{},"events":{},"budget":{"steps":1000,"ms":null},"start":"denied","states":{"denied":{"end":"denied"}}}
UlDNQVOgEMxOfb9BFe9b7eg79sxudfpSnp2OwgUQnyo	{"name":"call.assistant.check","input":{"type":"object","properties":{"args":{"type":"object","properties":{"person":{"type":"string"},"confirmation":{"type":["string","null"]}},"required":["person","confirmation"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"string","enum":["waiting","declined","settled"]}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"assistant.check","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
W3w0ETb0R_ki07cMzpU2JueFSCSqAWCDd0VCYUWE18I	{"name":"call.order.move","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string"},"status":{"type":"string","enum":["awaiting_payment","processing","confirmed","preparing","ready","shipped","done","expired","cancelled"]},"tracking":{"anyOf":[{"type":"string","reference":true},{"type":"null"}]}},"required":["order","status","tracking"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"string","enum":["awaiting_payment","processing","confirmed","preparing","ready","shipped","done","expired","cancelled"]}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"order.move","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
WGpK6W61V7ryemGOKDj_7wZSLJh_xPXmwRw2pT0IkEc	{"name":"call.accounts.move","input":{"type":"object","properties":{"args":{"type":"object","properties":{"bot":{"type":["string","null"]},"stripe":{"type":["string","null"]}},"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"moved":{"type":"boolean"}},"required":["moved"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"accounts.move","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
WJ0f189SzS5qS0goKUOJJlq-YdGHwBjibR9sTL8zxSw	{"name":"call.order.stopPayment","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string"}},"required":["order"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"boolean"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"order.stopPayment","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
WXJzNCgdq0wShC8x8XqbWseqXJOGsvV0nwDx7NLHNg8	{"name":"call.report.fail","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"problem":{"type":"object","properties":{"code":{"type":"string"},"detail":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"$ref":"#/$defs/__schema0"}}},"required":["code","detail"],"additionalProperties":false}},"required":["id","problem"],"additionalProperties":false}},"required":["args"],"additionalProperties":false,"$defs":{"__schema0":{"anyOf":[{"type":"string"},{"type":"number"},{"type":"boolean"},{"type":"null"},{"type":"array","items":{"$ref":"#/$defs/__schema0"}},{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"$ref":"#/$defs/__schema0"}}]}}},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"report.fail","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
WqO88sVr_0u_aS1gNzqiUpukqN1qZfF14kZPEVsM2aY	{"name":"call.support.reply","input":{"type":"object","properties":{"args":{"type":"object","properties":{"conversation":{"type":"string"},"customer":{"type":"string"},"key":{"type":"string"},"text":{"type":"string","reference":true},"order":{"type":["string","null"]}},"required":["conversation","customer","key","text","order"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"support.reply","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
XadzWB4i4n8pcYEs8GCBp9Da1VzYS9K2lzOvD11OqKo	{"name":"call.cart.choose","input":{"type":"object","properties":{"args":{"type":"object","properties":{"fulfilment":{"type":"string","enum":["pickup","delivery"]},"zone":{"anyOf":[{"type":"string","pattern":"^[\\\\w.-]{1,40}$"},{"type":"null"}]},"slot":{"anyOf":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"null"}]},"postcode":{"anyOf":[{"type":"string","minLength":1,"maxLength":12,"personal":true},{"type":"null"}]},"coupon":{"anyOf":[{"type":"string","minLength":1,"maxLength":40},{"type":"null"}]},"address":{"anyOf":[{"type":"string","minLength":1,"maxLength":300,"personal":true},{"type":"null"}]},"phone":{"anyOf":[{"type":"string","minLength":1,"maxLength":40,"personal":true},{"type":"null"}]},"note":{"anyOf":[{"type":"string","minLength":1,"maxLength":2000,"personal":true},{"type":"null"}]},"company":{"anyOf":[{"type":"string","minLength":1,"maxLength":200,"personal":true},{"type":"null"}]},"taxId":{"anyOf":[{"type":"string","minLength":1,"maxLength":60,"personal":true},{"type":"null"}]},"customer":{"type":"string"}},"required":["customer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"cart.choose","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
XhPFguq3VE3aAG5Myev0UllK8rWS1KzwPJ0fR-OaKbM	{"name":"call.assistant.act","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"round":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["id","round"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":["string","null"]}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"assistant.act","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
fOlS_BRTmM8oDLAKh9mG9HMEVvrQmrH13-hZUzUNGic	{"name":"call.restore.noteSearch","input":{"type":"object","properties":{"args":{"type":"object","properties":{},"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"restore.noteSearch","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
Y3Wy-Fmbey7KMTO8tsfclgICvHw3p2fKuMVcKQHuA3s	{"name":"call.refund.request","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"},"what":{"anyOf":[{"type":"object","properties":{"all":{"type":"boolean","const":true}},"required":["all"],"additionalProperties":false},{"type":"object","properties":{"lines":{"maxItems":100,"type":"array","items":{"type":"object","properties":{"index":{"type":"integer","minimum":0,"maximum":9007199254740991},"quantity":{"type":"integer","minimum":1,"maximum":999}},"required":["index","quantity"],"additionalProperties":false}},"delivery":{"type":"boolean"}},"required":["lines"],"additionalProperties":false},{"type":"object","properties":{"amount":{"type":"integer","minimum":1,"maximum":9007199254740991}},"required":["amount"],"additionalProperties":false}]},"reason":{"anyOf":[{"type":"string","minLength":1,"maxLength":500,"personal":true},{"type":"null"}]},"restock":{"type":"boolean"}},"required":["order","what","reason","restock"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"id":{"type":"string"},"amount":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["id","amount"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"refund.request","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
_WFP20Z3pWeQ9xkC8AAEbazXKtx3y5oWj-_uvvGOBBA	{"name":"call.refund.confirm","input":{"type":"object","properties":{"args":{"type":"object","properties":{"refund":{"type":"string"}},"required":["refund"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"refund.confirm","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
__g6ZX5KWzV1RFvS2Hp3d9AQiNDCCXmpNEPxL7sYseQ	{"name":"call.flow.readAnswer","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"flow.readAnswer","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
_j3ciT-dLNgohDgzImz_uXXepi4LOm26GLVvhWotmLM	{"name":"call.attention.raise","input":{"type":"object","properties":{"args":{"type":"object","properties":{"session":{"type":"string"},"incident":{"type":"object","properties":{"kind":{"type":"string","enum":["parked","leftover","uncertain"]},"detail":{"type":"string"}},"required":["kind","detail"],"additionalProperties":false}},"required":["session","incident"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"attention.raise","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
bMhW4CXb5hFR_6IUEcQttimfPL0SgmiC_eOc1Zg0zgk	{"name":"import","input":{"type":"object","properties":{"id":{"type":"string"},"options":{"type":"object","properties":{"stock":{"type":"boolean"},"pictures":{"type":"boolean"},"map":{"type":"object","propertyNames":{"type":"string","enum":["title","price","compareAt","category","description","sku","stock","option1","option2","option3","pictures","visible","currency","handle"]},"additionalProperties":{"type":"string","maxLength":255}}},"required":["stock","pictures","map"],"additionalProperties":false}},"required":["id","options"],"additionalProperties":false},"fields":{"staged":{"type":"object","properties":{"hash":{"type":"string"},"chunks":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"},"sound":{"type":"boolean"}},"required":["hash","chunks","currency","sound"],"additionalProperties":false}},"events":{"revise":{"kind":"command","schema":{"type":"object","properties":{"options":{"type":"object","properties":{"stock":{"type":"boolean"},"pictures":{"type":"boolean"},"map":{"type":"object","propertyNames":{"type":"string","enum":["title","price","compareAt","category","description","sku","stock","option1","option2","option3","pictures","visible","currency","handle"]},"additionalProperties":{"type":"string","maxLength":255}}},"required":["stock","pictures","map"],"additionalProperties":false}},"required":["options"],"additionalProperties":false}},"apply":{"kind":"command","schema":{"type":"object","properties":{"hash":{"type":"string"}},"required":["hash"],"additionalProperties":false}}},"budget":{"steps":1000,"ms":null},"start":"opening","states":{"opening":{"call":{"tool":"import.open","args":{"id":"id","options":"options"}},"next":"staging","refused":"gone"},"staging":{"call":{"tool":"import.stage","args":{"id":"id"},"save":"staged"},"next":"showing","refused":"gone"},"showing":{"call":{"tool":"import.show","args":{"id":"id","staged":"staged"}},"next":"previewed"},"previewed":{"wait":{"apply":{"when":"staged.sound && event.hash == staged.hash","to":"applying"},"revise":{"set":{"options":"event.options"},"to":"opening"}},"timer":{"at":"now + 86400000","next":"gone"}},"applying":{"call":{"tool":"import.apply","args":{"id":"id","staged":"staged"}},"next":"applied","refused":"opening"},"applied":{"end":"applied"},"gone":{"end":"discarded"}}}
bSZdKCwLeT99tEh9URj8eVVHpaeK_B5mKfHHQK0KAC0	{"name":"call.catalog.remove","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"integer","minimum":1,"maximum":2147483647}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"catalog.remove","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
bXbAp0torkT15A8SuAvArOROqk5fYzFcZfVjRQ54iRY	{"name":"call.assistant.think","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"round":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["id","round"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"wants":{"type":"string","enum":["act","answer","handOver"]},"reply":{"type":"string","reference":true}},"required":["wants","reply"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"assistant.think","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
cjkDInackIQKdRLARrsMWES1vkSluNOZ9suvn1PN9HM	{"name":"call.policy.save","input":{"type":"object","properties":{"args":{"type":"object","properties":{"policy":{"type":"object","properties":{"refunds":{"default":{"roles":["manager"],"limits":{},"approveAbove":null},"type":"object","properties":{"roles":{"default":["manager"],"maxItems":2,"type":"array","items":{"type":"string","enum":["staff","manager"]}},"limits":{"default":{},"type":"object","properties":{"staff":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"type":"integer","minimum":0,"maximum":99999999999}},"manager":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"type":"integer","minimum":0,"maximum":99999999999}}},"additionalProperties":false},"approveAbove":{"default":null,"anyOf":[{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"type":"integer","minimum":0,"maximum":99999999999}},{"type":"null"}]}},"required":["roles","limits","approveAbove"],"additionalProperties":false},"secondPerson":{"default":[],"maxItems":5,"type":"array","items":{"type":"string","enum":["products","coupons","broadcasts","cancellations","settings"]}},"rules":{"default":[],"maxItems":50,"type":"array","items":{"type":"object","properties":{"id":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"},"tools":{"minItems":1,"maxItems":50,"type":"array","items":{"type":"string","maxLength":100}},"when":{"default":"true","type":"string","minLength":1,"maxLength":1000},"effect":{"type":"string","enum":["deny","approve"]}},"required":["id","when","effect"],"additionalProperties":false}},"trustModel":{"default":[],"maxItems":50,"type":"array","items":{"type":"string","maxLength":100}}},"required":["refunds","secondPerson","rules","trustModel"],"additionalProperties":false},"after":{"type":"integer","minimum":0,"maximum":9007199254740991}},"required":["policy"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"version":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["version"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"policy.save","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
dEbLG3T4oMziChfPAsX4_j5hPS9LhjwDxXt_WdaqwqU	{"name":"call.report.deliver","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"made":{"type":"object","properties":{"size":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"hash":{"type":"string"}},"required":["size","hash"],"additionalProperties":false}},"required":["id","made"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"report.deliver","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
fbihFrzX59zyGXjhAQblozligtIhtXAydXlGAkKoXGM	{"name":"call.privacy.withdraw","input":{"type":"object","properties":{"args":{"type":"object","properties":{"customer":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"}},"required":["customer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"privacy.withdraw","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
fc27NBqu-bgur8NiWWbHTVtmm6qjIRQVv1nidJN7H7o	{"name":"call.staff.join","input":{"type":"object","properties":{"args":{"type":"object","properties":{"customer":{"type":"string"},"hash":{"type":"string"}},"required":["customer","hash"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"role":{"type":"string","enum":["customer","staff","manager","accountant","owner"]}},"required":["role"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"staff.join","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
fodC9GQJbr2z3o5v05OnBUH7A-XoiQXs0ndwGBS142s	{"name":"call.refund.record","input":{"type":"object","properties":{"args":{"type":"object","properties":{"refund":{"type":"string"},"outcome":{"type":"object","properties":{"status":{"type":"string","enum":["pending","succeeded","failed"]},"reference":{"type":["string","null"]}},"required":["status","reference"],"additionalProperties":false},"problem":{"type":["string","null"]}},"required":["refund","outcome","problem"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"refund.record","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
g9VnVyTPixICRYNVnAr2mxW2wtZXSga6LGFZAzq9erY	{"name":"call.refund.repeat","input":{"type":"object","properties":{"args":{"type":"object","properties":{"refund":{"type":"string"},"handedOver":{"type":"boolean"}},"required":["refund","handedOver"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"refund.repeat","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
gcPB3mejnU1lxwZPUomr95QOZ0E8NX7t2yE9SAY0vmE	{"name":"call.cart.read","input":{"type":"object","properties":{"args":{"type":"object","properties":{"customer":{"type":"string"}},"required":["customer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"revision":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"count":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"subtotal":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"lines":{"type":"array","items":{"type":"object","properties":{"product":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"variant":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"title":{"type":"string"},"quantity":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"unitPrice":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["product","variant","title","quantity","unitPrice"],"additionalProperties":false}}},"required":["revision","count","subtotal","lines"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"cart.read","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
gp6BpdxcJ1swEikZvwr8OK6-CwbRExM8K2GnHodIY68	{"name":"call.import.show","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"staged":{"type":"object","properties":{"hash":{"type":"string"},"chunks":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"},"sound":{"type":"boolean"}},"required":["hash","chunks","currency","sound"],"additionalProperties":false}},"required":["id","staged"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"import.show","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
i4d7EeMbitj0B85yjathC2kbgNO55gvW4ooykc-X08w	{"name":"call.order.refundAll","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string"}},"required":["order"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"order.refundAll","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
jKuBH9BBZAMWurmYl59qlVegD0-qUf9dM6v3j9r05yg	{"name":"call.refund.send","input":{"type":"object","properties":{"args":{"type":"object","properties":{"refund":{"type":"string"},"method":{"type":"string","enum":["stripe","telegram","stars","cash","transfer"]},"charge":{"type":"string"},"amount":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"},"since":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"telegram":{"anyOf":[{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991,"personal":true},{"type":"null"}]}},"required":["refund","method","charge","amount","currency","since","telegram"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"status":{"type":"string","enum":["pending","succeeded","failed"]},"reference":{"type":["string","null"]}},"required":["status","reference"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"refund.send","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
kLFyP9TUqsVlwDp3IbVst45g0aSr3ea3kO02v3bnBEI	{"name":"call.settings.setCurrency","input":{"type":"object","properties":{"args":{"type":"object","properties":{"currency":{"type":"string"},"relabel":{"type":"boolean"}},"required":["currency"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"settings.setCurrency","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
kM79vrdrjeoVgkpqUKG-Mm_ktj1x3aMqnTi7Ru0iOvk	{"name":"call.order.offer","input":{"type":"object","properties":{"args":{"type":"object","properties":{"customer":{"type":"string"},"title":{"type":"string","minLength":1,"maxLength":100},"amount":{"type":"integer","minimum":1,"maximum":99999999999},"days":{"type":"integer","minimum":1,"maximum":365},"note":{"reference":true,"type":["string","null"]}},"required":["customer","title","amount","days"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"total":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["total"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"order.offer","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
kSHVTYDwskbhDu4AEptVLzCWHP1qkpoLYq0IO4leInM	{"name":"call.catalog.setSoldOut","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"integer","minimum":1,"maximum":2147483647},"variant":{"type":"integer","minimum":1,"maximum":2147483647},"soldOut":{"type":"boolean"}},"required":["id","soldOut"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"catalog.setSoldOut","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
kwVg2eI-UgC-QxwnwPvNdiAwc3DhsBgCt5EbF3NdRBs	{"name":"call.coupon.issue","input":{"type":"object","properties":{"args":{"type":"object","properties":{"percent":{"type":"integer","minimum":1,"maximum":100},"days":{"type":"integer","minimum":1,"maximum":365}},"required":["percent","days"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"code":{"type":"string"},"endsAt":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["code","endsAt"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"coupon.issue","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
lJ10MaXUD0JQrv14neD6CUSj3QyxyfKsd5WSBwGdY2M	{"name":"call.support.close","input":{"type":"object","properties":{"args":{"type":"object","properties":{"conversation":{"type":"string"},"customer":{"type":"string"}},"required":["conversation","customer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"support.close","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
lgcxEj8a32YPdpKEqma8PiA0WsjX4rhVxdbw8y3Wd00	{"name":"call.model.write","input":{"type":"object","properties":{"args":{"type":"object","properties":{"task":{"type":"string","minLength":1,"maxLength":4000},"text":{"anyOf":[{"type":"string","reference":true,"spoken":true},{"type":"null"}]},"data":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{}}},"required":["task"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"string","personal":true}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"model.write","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
lphHA8dIjWYKIAQjEJC9Iz_pt1W9q44ozhDwDbK4LKs	{"name":"call.import.apply","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"staged":{"type":"object","properties":{"hash":{"type":"string"},"chunks":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"},"sound":{"type":"boolean"}},"required":["hash","chunks","currency","sound"],"additionalProperties":false}},"required":["id","staged"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"import.apply","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
lyJv2R16WHhwTYzpGLNfeLt6Zxmjkud33znZWwKMEhc	{"name":"reportSchedule","input":{"type":"object","properties":{"id":{"type":"string"}},"required":["id"],"additionalProperties":false},"fields":{"due":{"type":"object","properties":{"on":{"type":"boolean"},"at":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["on","at"],"additionalProperties":false}},"events":{"stopped":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}}},"budget":{"steps":null,"ms":null},"start":"catchingUp","states":{"catchingUp":{"call":{"tool":"report.catchUp","args":{"id":"id"},"save":"due"},"next":[{"when":"due.on","to":"sleeping"},{"to":"stopped"}]},"sleeping":{"wait":{"stopped":"stopped"},"timer":{"at":"due.at","next":"catchingUp"}},"stopped":{"end":"stopped"}}}
mBHUhQ25VEwaq-FF5ToKQpVcP7-9GqDJvSCw-uyspgQ	{"name":"call.restore.confirm","input":{"type":"object","properties":{"args":{"type":"object","properties":{"step":{"type":"string","enum":["payments","orders","staff","erasures","keys","sends"]}},"required":["step"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"restore.confirm","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
pHEYnJVT2pmCKI1KHZAiMSaTB_cDEb5ZZyc8_alBdvE	{"name":"call.staff.setRole","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"},"role":{"type":"string","enum":["customer","staff","manager","accountant","owner"]}},"required":["id","role"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"staff.setRole","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
q8QRfk4IfMhsFYTf22OfnYlVQYl6nnKf5DoDICPy99Q	{"name":"call.restore.dropSends","input":{"type":"object","properties":{"args":{"type":"object","properties":{},"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"restore.dropSends","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
mL6cq_EE-JkHMZ4NbkCzHkjPOhqv0lHnEjL4fjGr7Ig	{"name":"call.approval.record","input":{"type":"object","properties":{"args":{"type":"object","properties":{"hash":{"type":"string"},"held":{"type":"object","properties":{"session":{"type":"string"},"request":{"type":"object","properties":{"tool":{"type":"string"},"args":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{}},"actor":{"type":"object","properties":{"role":{"type":"string"},"id":{"type":"string"}},"required":["role","id"],"additionalProperties":false},"origins":{"type":"array","items":{"type":"string","enum":["staff","customer","provider","model"]}}},"required":["tool","args","actor","origins"],"additionalProperties":false},"context":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{}},"awaits":{"type":"string","enum":["confirmation","approval"]},"person":{"type":"object","properties":{"role":{"type":"string"},"id":{"type":"string"}},"required":["role","id"],"additionalProperties":false},"rule":{"type":"string"},"until":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["session","request","context","awaits","person","rule","until"],"additionalProperties":false},"ended":{"type":"object","properties":{"code":{"type":"string"},"detail":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{}},"command":{"type":"boolean"}},"required":["code","detail","command"],"additionalProperties":false}},"required":["hash"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"approval.record","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
nEBaI99jNJKjHvEPWcLgWbVPrq6L40-gCyRpUg9qktc	{"name":"call.report.discard","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"report.discard","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
oDRirQ4mXvZuMtQI7ReMCKCBoGH7RGD4Y3sJA9rjszM	{"name":"call.dispute.record","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"charge":{"type":"string"},"stage":{"type":"string"},"amount":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"dueBy":{"anyOf":[{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},{"type":"null"}]},"seenAt":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"fees":{"type":"array","items":{"type":"object","properties":{"id":{"type":"string"},"amount":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"}},"required":["id","amount","currency"],"additionalProperties":false}}},"required":["id","charge","stage","amount","dueBy","seenAt"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"dispute.record","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
oDUEq3WN0BpodJ7RrZDEwuOX0oJSxwPSviTbjEP9LL0	{"name":"call.flow.answer","input":{"type":"object","properties":{"args":{"type":"object","properties":{"choice":{"type":"integer","minimum":0,"maximum":9007199254740991},"typed":{"type":"string","minLength":1,"maxLength":2000,"personal":true},"id":{"type":"integer","minimum":1,"maximum":2147483647}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"flow.answer","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
oEpeaRs14nzXYgcKDi3CfXWd4hCxNy1CO5bD_do6Nf4	{"name":"call.restore.emptyPools","input":{"type":"object","properties":{"args":{"type":"object","properties":{},"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"restore.emptyPools","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
oXpXRnnmGijuUWMBbfHUdDT6Foe59C6CWOuF89APglU	{"name":"call.order.place","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"customer":{"type":"string"},"method":{"type":"string","enum":["stripe","telegram","stars","cash","transfer"]},"fulfilment":{"type":"string","enum":["pickup","delivery","digital","counter"]},"expectedTotal":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"slot":{"anyOf":[{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},{"type":"null"}]},"items":{"type":"array","items":{"type":"object","properties":{"variant":{"type":"integer","minimum":1,"maximum":2147483647},"quantity":{"type":"integer","minimum":0,"maximum":999},"extras":{"maxItems":50,"type":"array","items":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"}}},"required":["variant","quantity","extras"],"additionalProperties":false}},"offer":{"default":null,"type":["string","null"]}},"required":["id","customer","method","fulfilment","expectedTotal","slot","items","offer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"order.place","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
oe7oaAQZEu6s8rfROAF1pYfTgvDK5qX1ZBbMfjkijcM	{"name":"call.restore.finish","input":{"type":"object","properties":{"args":{"type":"object","properties":{},"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"restore.finish","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
oz9Uyeo6OGC3qUFFtHH_JRRlJBqfQ7B3D5HEd3TBlt8	{"name":"call.document.issueReceipt","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string"}},"required":["order"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"document.issueReceipt","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
qMNo7CVD1CHT8QnInudQlsvZaEICg2uTGhIuEvGfWqQ	{"name":"call.backups.report","input":{"type":"object","properties":{"args":{"type":"object","properties":{"news":{"type":"string","enum":["failed","mended","reminder"]}},"required":["news"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"backups.report","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
qRgMwU99yENdGWnJZ-jD0cZ9D9jc7OeSDVGpbt1yEWU	{"name":"call.customer.sync","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"change":{"type":"string","enum":["cart","language"]}},"required":["id","change"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"customer.sync","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
qjjAOsw5ctxbbh1YLWrAZvjQerks-z1NlAezq7xRcCY	{"name":"call.charge.record","input":{"type":"object","properties":{"args":{"type":"object","properties":{"payment":{"type":"string"},"reference":{"type":"string"},"amount":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"}},"required":["payment","reference","amount","currency"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"charge.record","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
sF9zpn7hrEKokI4fKUBa1UH5vMZ5r7OyWgXrE7pYhfg	{"name":"call.charge.giveBack","input":{"type":"object","properties":{"args":{"type":"object","properties":{"charge":{"type":"string"}},"required":["charge"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"charge.giveBack","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI	{"name":"call.cart.setItem","input":{"type":"object","properties":{"args":{"type":"object","properties":{"variant":{"type":"integer","minimum":1,"maximum":2147483647},"quantity":{"type":"integer","minimum":0,"maximum":999},"extras":{"maxItems":50,"type":"array","items":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"}},"customer":{"type":"string"}},"required":["variant","quantity","customer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"cart.setItem","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
sjrSxi_AfuUiTwWs7kd4SPTgTrN8HfEPF1Xo8B9kEGc	{"name":"call.catalog.save","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"integer","minimum":1,"maximum":2147483647},"product":{"type":"object","properties":{"title":{"type":"string","minLength":1,"maxLength":255},"description":{"anyOf":[{"type":"string","const":""},{"type":"string","minLength":1,"maxLength":20000}]},"category":{"anyOf":[{"type":"string","minLength":1,"maxLength":255},{"type":"null"}]},"hidden":{"type":"boolean"},"options":{"maxItems":3,"type":"array","items":{"type":"string","minLength":1,"maxLength":255}},"pictures":{"maxItems":250,"type":"array","items":{"type":"string","minLength":1,"maxLength":2048}},"taxRate":{"anyOf":[{"type":"integer","minimum":0,"maximum":1000000},{"type":"null"}]},"extras":{"maxItems":10,"type":"array","items":{"type":"object","properties":{"title":{"type":"string","minLength":1,"maxLength":255},"min":{"type":"integer","minimum":0,"maximum":20},"max":{"type":"integer","minimum":1,"maximum":20},"choices":{"minItems":1,"maxItems":30,"type":"array","items":{"type":"object","properties":{"id":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"},"title":{"type":"string","minLength":1,"maxLength":255},"price":{"type":"integer","minimum":0,"maximum":99999999999}},"required":["id","title","price"],"additionalProperties":false}}},"required":["title","min","max","choices"],"additionalProperties":false}},"translations":{"type":"object","propertyNames":{"type":"string","enum":["ar","de","en","es","fa","id","pt-BR","ru","uk","uz"]},"additionalProperties":{"type":"object","properties":{"title":{"type":"string","minLength":1,"maxLength":255},"description":{"type":"string","minLength":1,"maxLength":20000},"names":{"type":"object","propertyNames":{"type":"string","minLength":1,"maxLength":255},"additionalProperties":{"type":"string","minLength":1,"maxLength":255}}},"additionalProperties":false}},"variants":{"minItems":1,"maxItems":2048,"type":"array","items":{"type":"object","properties":{"id":{"type":"integer","minimum":1,"maximum":2147483647},"values":{"maxItems":3,"type":"array","items":{"type":"string","minLength":1,"maxLength":255}},"sku":{"anyOf":[{"type":"string","minLength":1,"maxLength":255},{"type":"null"}]},"price":{"type":"integer","minimum":0,"maximum":99999999999},"compareAt":{"anyOf":[{"type":"integer","minimum":0,"maximum":99999999999},{"type":"null"}]},"stock":{"anyOf":[{"type":"integer","minimum":-1000000000,"maximum":1000000000},{"type":"null"}]},"stockWas":{"anyOf":[{"type":"integer","minimum":-1000000000,"maximum":1000000000},{"type":"null"}]},"oversell":{"type":"boolean"},"picture":{"anyOf":[{"type":"string","minLength":1,"maxLength":2048},{"type":"null"}]},"digital":{"anyOf":[{"oneOf":[{"type":"object","properties":{"stars":{"type":"integer","minimum":1,"maximum":100000},"type":{"type":"string","const":"key"}},"required":["stars","type"],"additionalProperties":false},{"type":"object","properties":{"stars":{"type":"integer","minimum":1,"maximum":100000},"type":{"type":"string","const":"link"},"url":{"type":"string","maxLength":2000,"format":"uri","personal":true}},"required":["stars","type","url"],"additionalProperties":false},{"type":"object","properties":{"stars":{"type":"integer","minimum":1,"maximum":100000},"type":{"type":"string","const":"file"},"file":{"type":"string","pattern":"^[0-9a-f]{64}$"},"fileName":{"type":"string","minLength":1,"maxLength":120}},"required":["stars","type","file","fileName"],"additionalProperties":false}]},{"type":"null"}]}},"required":["values","sku","price","compareAt","oversell","picture","digital"],"additionalProperties":false}}},"required":["title","description","category","hidden","options","pictures","taxRate","extras","variants"],"additionalProperties":false},"revision":{"type":"string","maxLength":64}},"required":["product"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"id":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"variants":{"type":"array","items":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}}},"required":["id","variants"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"catalog.save","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
skn17DnANXnAPBUi_8BsBKEM2mcg5EjnJMhWMt25zuU	{"name":"call.journal.seal","input":{"type":"object","properties":{"args":{"type":"object","properties":{},"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"$ref":"#/$defs/Seal","$defs":{"Seal":{"type":"object","properties":{"number":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"digest":{"type":"string"},"at":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"sessions":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["number","digest","at","sessions"],"additionalProperties":false}}}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"journal.seal","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
tVkwynpp_G7lCQLh3tACk61pUEGuMdGERDHtrjirbyE	{"name":"call.stripe.lookUp","input":{"type":"object","properties":{"args":{"type":"object","properties":{"event":{"type":"string"},"object":{"type":"string","enum":["checkout","intent"]},"id":{"type":"string"}},"required":["event","object","id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"stripe.lookUp","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
tY5OgmBw2C6TI2UUYPDTzv_DmLOGBcMvmyU8PiOQQKc	{"name":"call.group.unlink","input":{"type":"object","properties":{"args":{"type":"object","properties":{},"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"group.unlink","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
t_s4esdOaayuovYKpPI6tcO8cPtTBANzkiqaU6W00AU	{"name":"call.restore.begin","input":{"type":"object","properties":{"args":{"type":"object","properties":{"backupAt":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"series":{"type":"string"}},"required":["backupAt","series"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"restore.begin","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
tcVW00D4dRAbtNhN1Ej_dHZs2RChNL_vaI6hoDYfLbk	{"name":"call.catalog.orderCategories","input":{"type":"object","properties":{"args":{"type":"object","properties":{"names":{"minItems":1,"maxItems":5000,"type":"array","items":{"type":"string","minLength":1,"maxLength":255}}},"required":["names"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"catalog.orderCategories","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
uBLizY46-hg5zrWBhfFyS-oX5mJCpeTSmffyvY-wYh4	{"name":"call.staff.revoke","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"integer","minimum":1,"maximum":2147483647}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"staff.revoke","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
uaDyGBbFzkLJjefVKU2K9XUHvsb3IWBrOdgVsQp8sa0	{"name":"call.product.read","input":{"type":"object","properties":{"args":{"type":"object","properties":{"variant":{"type":"integer","minimum":1,"maximum":2147483647}},"required":["variant"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"product":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"title":{"type":"string"},"price":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"available":{"anyOf":[{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},{"type":"null"}]}},"required":["product","title","price","available"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"product.read","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
v6qdcyCKLk2AdJ0aNJjom1pYTOZipx9RHD1I6ILWoIU	{"name":"call.customer.read","input":{"type":"object","properties":{"args":{"type":"object","properties":{"customer":{"type":"string"}},"required":["customer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"name":{"type":"string","reference":true},"language":{"type":"string"},"role":{"type":"string"},"subscribed":{"type":"boolean"},"orders":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["name","language","role","subscribed","orders"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"customer.read","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
vjkSlIZXYziqJ49uhTtW9UFvtsacnSzLadayNRg2CBc	{"name":"call.catalog.translateCategory","input":{"type":"object","properties":{"args":{"type":"object","properties":{"name":{"type":"string","minLength":1,"maxLength":255},"titles":{"type":"object","propertyNames":{"type":"string","enum":["ar","de","en","es","fa","id","pt-BR","ru","uk","uz"]},"additionalProperties":{"type":"string","minLength":1,"maxLength":255}}},"required":["name","titles"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"catalog.translateCategory","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
w55LDKD_k8WSSXccRF-ir2rLm9gG9mytJmrBULMFYmU	{"name":"call.catalog.addKeys","input":{"type":"object","properties":{"args":{"type":"object","properties":{"variant":{"type":"integer","minimum":1,"maximum":2147483647},"keys":{"minItems":1,"maxItems":5000,"type":"array","items":{"type":"string","minLength":1,"maxLength":500},"personal":true}},"required":["variant","keys"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"added":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["added"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"catalog.addKeys","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
wHXTMCRIRVEZgq9quRzSo-r9pTszYvPHfD26KuYXOME	{"name":"call.staff.invite","input":{"type":"object","properties":{"args":{"type":"object","properties":{"hash":{"type":"string"},"role":{"type":"string","enum":["staff","manager","accountant","owner"]}},"required":["hash","role"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"staff.invite","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
wRHVt8jhsoxMvAAdoxZVux1hoPE0hg-CAQwqBPV7fVQ	{"name":"call.payment.close","input":{"type":"object","properties":{"args":{"type":"object","properties":{"payment":{"type":"string"},"reason":{"type":"string"}},"required":["payment","reason"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"payment.close","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
wz4US2RYvEdFv4r68rA6Bfy_DJe3AGz4izlen-sJIaE	{"name":"call.support.write","input":{"type":"object","properties":{"args":{"type":"object","properties":{"conversation":{"type":"string"},"customer":{"type":"string"},"key":{"type":"string"},"text":{"type":"string","reference":true},"order":{"type":["string","null"]}},"required":["conversation","customer","key","text","order"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"support.write","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
x8tniqKzMAi_U4rAiIP1_wMK1JhLWAWvZ7X4auDwDMM	{"name":"call.model.extract","input":{"type":"object","properties":{"args":{"type":"object","properties":{"task":{"type":"string","minLength":1,"maxLength":4000},"text":{"anyOf":[{"type":"string","reference":true,"spoken":true},{"type":"null"}]},"data":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{}},"fields":{"type":"object","propertyNames":{"type":"string","pattern":"^[a-z]\\\\w{0,39}$"},"additionalProperties":{"anyOf":[{"type":"object","properties":{"enum":{"minItems":1,"maxItems":100,"type":"array","items":{"type":"string","minLength":1,"maxLength":100}}},"required":["enum"],"additionalProperties":false},{"type":"object","properties":{"type":{"type":"string","const":"boolean"}},"required":["type"],"additionalProperties":false},{"type":"object","properties":{"type":{"type":"string","const":"integer"},"minimum":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"maximum":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["type"],"additionalProperties":false}]}}},"required":["task","fields"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{}}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"model.extract","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
xwk4L0SOYFXMNSZPQ9VzHLyISa2am2-XRb0KgQgCcWE	{"name":"call.customer.save","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"telegram":{"type":"string","reference":true},"name":{"type":"string","reference":true},"language":{"type":"string"}},"required":["id","telegram","name","language"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"customer.save","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
yXJEkUSI3lNx-htwkopm-l-IQ5Qf_phCwCptKt64ZPw	{"name":"call.flow.switch","input":{"type":"object","properties":{"args":{"type":"object","properties":{"name":{"type":"string","pattern":"^[a-z][a-z\\\\d-]{0,29}$"},"running":{"type":"boolean"}},"required":["name","running"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"flow.switch","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
yZeck3BEZxKQlDJlBOLFVOLAJ2zmeCNBQ2MeYJ8iWbQ	{"name":"call.import.open","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"options":{"type":"object","properties":{"stock":{"type":"boolean"},"pictures":{"type":"boolean"},"map":{"type":"object","propertyNames":{"type":"string","enum":["title","price","compareAt","category","description","sku","stock","option1","option2","option3","pictures","visible","currency","handle"]},"additionalProperties":{"type":"string","maxLength":255}}},"required":["stock","pictures","map"],"additionalProperties":false}},"required":["id","options"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"import.open","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
yi_D6Lm1GxGW-UoP5n4YrCeLAJ_-myzVoVNfbSo4vRg	{"name":"call.broadcast.cancel","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"broadcast.cancel","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
zGq07hEw8Vzvffr_iVMu8D4wvBveIo6CW5khyvs6k5E	{"name":"call.model.choose","input":{"type":"object","properties":{"args":{"type":"object","properties":{"task":{"type":"string","minLength":1,"maxLength":4000},"text":{"anyOf":[{"type":"string","reference":true,"spoken":true},{"type":"null"}]},"data":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{}},"answers":{"minItems":1,"maxItems":100,"type":"array","items":{"type":"string","minLength":1,"maxLength":100}}},"required":["task","answers"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"string"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"model.choose","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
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
start:payment:8b262d9dfa62263d5a8d.1	\N	\N
start:call.charge.record:a84312f4bee5793ce29fee4cb8a7b7f2	\N	\N
call.charge.record:a84312f4bee5793ce29fee4cb8a7b7f2#1.0	\N	\N
call.charge.record:a84312f4bee5793ce29fee4cb8a7b7f2#1.1	\N	\N
start:payment:579cd4225685e8819897.1	\N	\N
start:call.charge.record:64cde1a75aade81b67aba37db623ee0b	\N	\N
call.charge.record:64cde1a75aade81b67aba37db623ee0b#1.0	\N	\N
call.charge.record:64cde1a75aade81b67aba37db623ee0b#1.1	\N	\N
start:payment:11b363c191a77ad90bb2.1	\N	\N
start:call.charge.record:fb5d8ec594e8eb7eeded1874b6ea23cf	\N	\N
call.charge.record:fb5d8ec594e8eb7eeded1874b6ea23cf#1.0	\N	\N
call.charge.record:fb5d8ec594e8eb7eeded1874b6ea23cf#1.1	\N	\N
start:refund:579cd4225685e8819897.r1	\N	\N
start:call.document.followRefund:579cd4225685e8819897.r1.succeeded	\N	\N
start:call.approval.record:QJmtq8BFvdy82uA-pcaO4ZnDY_A1kZ6Z-g0coEGhjj4.held	\N	\N
start:payment:c2096adae756e3883738.1	\N	\N
start:payment:7084bc8f3128a7f6037e.1	\N	\N
\.


--
-- Data for Name: installation; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.installation ("only", id, demo, key_check, created_at, bot, stripe) FROM stdin;
1	3dfa686b-5591-49b4-b4f1-789d2bca834a	f	55be9d0310f23f229bb5f21908bd9d702754e15714136746b462a1405fc24266	1798893428933	7000000001	acct_1Demo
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
call.staff.invite:9d6019a1-7027-4e19-a93f-6187fe5035c0	1	{"calls":[{"actor":{"id":"operator","role":"owner"},"args":{"hash":"f1dcb68b523bc1aade1c81281898ca9c5a3f37cb7b4f6abb494bdc2aad240306","role":"owner"},"decision":{"context":{},"effect":"allow","rule":"owners-change-people"},"id":1,"origins":["staff"],"tool":"staff.invite"}],"cause":"command","event":{"actor":{"id":"operator","role":"owner"},"at":1798893431504,"input":{"args":{"hash":"f1dcb68b523bc1aade1c81281898ca9c5a3f37cb7b4f6abb494bdc2aad240306","role":"owner"}},"origins":["staff"],"session":"call.staff.invite:9d6019a1-7027-4e19-a93f-6187fe5035c0","subject":"operator","type":"start"},"flow":"wHXTMCRIRVEZgq9quRzSo-r9pTszYvPHfD26KuYXOME","format":1,"policy":"5Q8r_C4tbLtR2jBEWfaMwpHPSlUqKp_J-7OJvwCpKF4","previous":null,"seq":1,"state":"TvFVSsfxoLwCPPQNZyYWHCtp3uqkyS91EkRBqStmmGk"}	zyOYKc7kW-c1X7Bv_kbMJtP03GHTTE7q0RZAKjrRyW8
call.staff.invite:9d6019a1-7027-4e19-a93f-6187fe5035c0	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"staff.invite","role":"tool"},"at":1798893431547,"call":1,"output":null,"type":"result"},"flow":"wHXTMCRIRVEZgq9quRzSo-r9pTszYvPHfD26KuYXOME","format":1,"policy":"5Q8r_C4tbLtR2jBEWfaMwpHPSlUqKp_J-7OJvwCpKF4","previous":"zyOYKc7kW-c1X7Bv_kbMJtP03GHTTE7q0RZAKjrRyW8","seq":2,"state":"YD_QyKHDigLPFcwHCAjKDXKVjWalIuYoKpOiHRFXvTE"}	kE7hI03FoB4DHKINIj4T3hhW9hbGeW6p4JuUm--IvLI
customer:138dad6f-79e9-4436-9daa-1b08a0a45748	1	{"calls":[{"actor":{"id":"customer","role":"flow"},"args":{"id":"138dad6f-79e9-4436-9daa-1b08a0a45748","language":"en","name":"vault:vpZnpSKKyNW3EacXK875iQ","telegram":"vault:pSXlgNOKBaobJ6BqyhPdQA"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":1,"origins":["customer"],"tool":"customer.save"}],"cause":"request:c795460c-b049-46cc-889d-7b2495d8e954","event":{"actor":{"id":"138dad6f-79e9-4436-9daa-1b08a0a45748","role":"customer"},"at":1798893432322,"input":{"id":"138dad6f-79e9-4436-9daa-1b08a0a45748","language":"en","name":"vault:vpZnpSKKyNW3EacXK875iQ","telegram":"vault:pSXlgNOKBaobJ6BqyhPdQA"},"origins":["customer"],"session":"customer:138dad6f-79e9-4436-9daa-1b08a0a45748","subject":"138dad6f-79e9-4436-9daa-1b08a0a45748","type":"start"},"flow":"HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w","format":1,"policy":"5Q8r_C4tbLtR2jBEWfaMwpHPSlUqKp_J-7OJvwCpKF4","previous":null,"seq":1,"state":"pGEvqFo7pFfWkta319xu0aPhXKllGquTroXshqwMY8U"}	1NZyx429zu0OBsxpXEZ7tozvvRFp_mLLAY0JTrc7zpY
customer:138dad6f-79e9-4436-9daa-1b08a0a45748	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"customer.save","role":"tool"},"at":1798893432349,"call":1,"output":null,"type":"result"},"flow":"HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w","format":1,"policy":"5Q8r_C4tbLtR2jBEWfaMwpHPSlUqKp_J-7OJvwCpKF4","previous":"1NZyx429zu0OBsxpXEZ7tozvvRFp_mLLAY0JTrc7zpY","seq":2,"state":"TvSRog0FN7mQnJb5K06wBPlhR262iJfupoYeSc9jhu8"}	Vx0jBPfcZHBDVixt3aJPAONbFxGIsYlE_OwyYm2h84k
call.staff.join:f1a752e6-70bd-4724-937e-988d636aac7f	1	{"calls":[{"actor":{"id":"138dad6f-79e9-4436-9daa-1b08a0a45748","role":"customer"},"args":{"customer":"138dad6f-79e9-4436-9daa-1b08a0a45748","hash":"f1dcb68b523bc1aade1c81281898ca9c5a3f37cb7b4f6abb494bdc2aad240306"},"decision":{"context":{},"effect":"allow","rule":"own-account"},"id":1,"origins":["customer"],"tool":"staff.join"}],"cause":"telegram:226661473","event":{"actor":{"id":"138dad6f-79e9-4436-9daa-1b08a0a45748","role":"customer"},"at":1798893432630,"input":{"args":{"customer":"138dad6f-79e9-4436-9daa-1b08a0a45748","hash":"f1dcb68b523bc1aade1c81281898ca9c5a3f37cb7b4f6abb494bdc2aad240306"}},"origins":["customer"],"session":"call.staff.join:f1a752e6-70bd-4724-937e-988d636aac7f","subject":"138dad6f-79e9-4436-9daa-1b08a0a45748","type":"start"},"flow":"fc27NBqu-bgur8NiWWbHTVtmm6qjIRQVv1nidJN7H7o","format":1,"policy":"5Q8r_C4tbLtR2jBEWfaMwpHPSlUqKp_J-7OJvwCpKF4","previous":null,"seq":1,"state":"2aIe0YuzyvjYwNBYijB0JGfXp2OQJLhIbFhr3V4_T-U"}	_TcXvyxa3WNR8f0a_9JWhi97UEoXabS0KOSkptBvf7w
call.staff.join:f1a752e6-70bd-4724-937e-988d636aac7f	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"staff.join","role":"tool"},"at":1798893432680,"call":1,"output":{"role":"owner"},"type":"result"},"flow":"fc27NBqu-bgur8NiWWbHTVtmm6qjIRQVv1nidJN7H7o","format":1,"policy":"5Q8r_C4tbLtR2jBEWfaMwpHPSlUqKp_J-7OJvwCpKF4","previous":"_TcXvyxa3WNR8f0a_9JWhi97UEoXabS0KOSkptBvf7w","seq":2,"state":"0AHDSRW7NWmYYKW9JfP1ntHM0ahNdz-AdriN5w9szQo"}	kEI192LxjGF_qCJ5MDkTrKORSgApBTnl_6_Re7MjN_o
customer:138dad6f-79e9-4436-9daa-1b08a0a45748	3	{"calls":[{"actor":{"id":"138dad6f-79e9-4436-9daa-1b08a0a45748","role":"owner"},"args":{"question":"setup:name"},"decision":{"context":{"flow":"customer","requester":null,"starter":"138dad6f-79e9-4436-9daa-1b08a0a45748","state":"idle"},"effect":"allow","rule":"own-chat"},"id":2,"origins":["staff"],"tool":"customer:ask"}],"cause":"telegram:226661473","event":{"actor":{"id":"138dad6f-79e9-4436-9daa-1b08a0a45748","role":"owner"},"at":1798893432965,"data":{"question":"setup:name"},"name":"ask","origins":["staff"],"type":"command"},"flow":"HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w","format":1,"policy":"5Q8r_C4tbLtR2jBEWfaMwpHPSlUqKp_J-7OJvwCpKF4","previous":"Vx0jBPfcZHBDVixt3aJPAONbFxGIsYlE_OwyYm2h84k","seq":3,"state":"qkHEsvyYBSQUayOVBrcdspyQR20fltaz_3iugT31nFY"}	kLbqwf24ZITCUDMc1F3BhRLVZVTJCof4JdJD0yp6oUc
customer:138dad6f-79e9-4436-9daa-1b08a0a45748	4	{"calls":[],"cause":"entry:3","event":{"actor":{"id":"runtime","role":"runtime"},"at":1798893432967,"call":2,"output":null,"type":"result"},"flow":"HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w","format":1,"policy":"5Q8r_C4tbLtR2jBEWfaMwpHPSlUqKp_J-7OJvwCpKF4","previous":"kLbqwf24ZITCUDMc1F3BhRLVZVTJCof4JdJD0yp6oUc","seq":4,"state":"8jnI3Cbom07nC6Qce0-jo-jefxYTLQ4_tKmG49Bam5Q"}	MA3eUi7di-DabBK7iamOlZajZD7bbHT252b9hFgXBVI
call.settings.setCurrency:f2a13908-3ae4-4be2-bc90-004abd13bc56	1	{"calls":[{"actor":{"id":"138dad6f-79e9-4436-9daa-1b08a0a45748","role":"owner"},"args":{"currency":"USD"},"decision":{"context":{},"effect":"allow","rule":"owners-choose-the-currency"},"id":1,"origins":["staff"],"tool":"settings.setCurrency"}],"cause":"request:4dac2350-51b8-4f0d-8b34-a08b4bcf4539","event":{"actor":{"id":"138dad6f-79e9-4436-9daa-1b08a0a45748","role":"owner"},"at":1798893432843,"input":{"args":{"currency":"USD"}},"origins":["staff"],"session":"call.settings.setCurrency:f2a13908-3ae4-4be2-bc90-004abd13bc56","subject":"138dad6f-79e9-4436-9daa-1b08a0a45748","type":"start"},"flow":"kLFyP9TUqsVlwDp3IbVst45g0aSr3ea3kO02v3bnBEI","format":1,"policy":"5Q8r_C4tbLtR2jBEWfaMwpHPSlUqKp_J-7OJvwCpKF4","previous":null,"seq":1,"state":"c1-VpQ2kRxjkqz4GeYDK5VMSRwIgOSMnihJVvBKzEFw"}	QoGFI1PQQWe-Btk8ivLl3ZwhULpyoWJe726IOeIHlV8
call.settings.setCurrency:f2a13908-3ae4-4be2-bc90-004abd13bc56	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"settings.setCurrency","role":"tool"},"at":1798893433005,"call":1,"output":null,"type":"result"},"flow":"kLFyP9TUqsVlwDp3IbVst45g0aSr3ea3kO02v3bnBEI","format":1,"policy":"5Q8r_C4tbLtR2jBEWfaMwpHPSlUqKp_J-7OJvwCpKF4","previous":"QoGFI1PQQWe-Btk8ivLl3ZwhULpyoWJe726IOeIHlV8","seq":2,"state":"3SVmEQk8bpX0T493EW0XeBUsvCJzKxeVi-rfM0ru9TI"}	ozsJB2EXtzQRBfFw-DpRj-9HGyvB8OTHdn-ghGNuwLc
customer:14dfb8d0-eaa4-421a-8738-1b61610bc0f6	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"customer.save","role":"tool"},"at":1798893433672,"call":1,"output":null,"type":"result"},"flow":"HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"NpDWCgWfQ6C0yht2k-d3EQRbuxDcW6ekHQ_WuRMNCXk","seq":2,"state":"TN3SNIj6OswqD43UBgdY1q7-osPNt1QWwn4iWsbO68s"}	9Kq0Wsd-1YLztg4M8C10Qz_R-yRg0rtKOnaqXMnwDRw
call.policy.save:6f492c35-652f-4ea5-83e2-f8f2f6a68ac8	1	{"calls":[{"actor":{"id":"138dad6f-79e9-4436-9daa-1b08a0a45748","role":"owner"},"args":{"policy":{"refunds":{"approveAbove":{"USD":500},"limits":{},"roles":["manager"]},"rules":[],"secondPerson":[],"trustModel":[]}},"decision":{"context":{},"effect":"allow","rule":"owners-set-the-policy"},"id":1,"origins":["staff"],"tool":"policy.save"}],"cause":"request:d89ef776-98f6-4c63-8a4a-25058a68250e","event":{"actor":{"id":"138dad6f-79e9-4436-9daa-1b08a0a45748","role":"owner"},"at":1798893433081,"input":{"args":{"policy":{"refunds":{"approveAbove":{"USD":500},"limits":{},"roles":["manager"]},"rules":[],"secondPerson":[],"trustModel":[]}}},"origins":["staff"],"session":"call.policy.save:6f492c35-652f-4ea5-83e2-f8f2f6a68ac8","subject":"138dad6f-79e9-4436-9daa-1b08a0a45748","type":"start"},"flow":"cjkDInackIQKdRLARrsMWES1vkSluNOZ9suvn1PN9HM","format":1,"policy":"5Q8r_C4tbLtR2jBEWfaMwpHPSlUqKp_J-7OJvwCpKF4","previous":null,"seq":1,"state":"hB4Fgk8XnQ0oKnOWiJ_55l0U9SBRTT7UmCwqViM21u8"}	vD3xZbgtqvvyYczBsHQDlzB53_hMQ-kjcRrWuTbQxHw
call.policy.save:6f492c35-652f-4ea5-83e2-f8f2f6a68ac8	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"policy.save","role":"tool"},"at":1798893433124,"call":1,"output":{"version":1},"type":"result"},"flow":"cjkDInackIQKdRLARrsMWES1vkSluNOZ9suvn1PN9HM","format":1,"policy":"5Q8r_C4tbLtR2jBEWfaMwpHPSlUqKp_J-7OJvwCpKF4","previous":"vD3xZbgtqvvyYczBsHQDlzB53_hMQ-kjcRrWuTbQxHw","seq":2,"state":"P5YIuNzNj8yF9qpbIrloSN6FapKgW4nRhyxCX7eU728"}	0rFUJZhwwpfrtjhYVEX38xIlm729zWkajPCSeRFZV-Y
call.catalog.save:e69a4f747975439bda9a	1	{"calls":[{"actor":{"id":"138dad6f-79e9-4436-9daa-1b08a0a45748","role":"owner"},"args":{"product":{"category":null,"description":"","extras":[],"hidden":false,"options":[],"pictures":[],"taxRate":null,"title":"Mug","variants":[{"compareAt":null,"digital":null,"oversell":false,"picture":null,"price":1000,"sku":null,"stock":10,"values":[]}]}},"decision":{"context":{},"effect":"allow","rule":"managers-keep-the-catalog"},"id":1,"origins":["staff"],"tool":"catalog.save"}],"cause":"request:89bc462e-1e37-496a-aeb9-66a4da6bc23b","event":{"actor":{"id":"138dad6f-79e9-4436-9daa-1b08a0a45748","role":"owner"},"at":1798893433187,"input":{"args":{"product":{"category":null,"description":"","extras":[],"hidden":false,"options":[],"pictures":[],"taxRate":null,"title":"Mug","variants":[{"compareAt":null,"digital":null,"oversell":false,"picture":null,"price":1000,"sku":null,"stock":10,"values":[]}]}}},"origins":["staff"],"session":"call.catalog.save:e69a4f747975439bda9a","subject":"shop","type":"start"},"flow":"sjrSxi_AfuUiTwWs7kd4SPTgTrN8HfEPF1Xo8B9kEGc","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":null,"seq":1,"state":"sD8LP8dPOeHWdeoWGf5LblJo-7XqcoWxBmMbVUCbFG8"}	eDsejE71C84-0FKLSx-fP0l6ttIs-IdjVb4JdxzSEFc
call.catalog.save:e69a4f747975439bda9a	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"catalog.save","role":"tool"},"at":1798893433342,"call":1,"output":{"id":2,"variants":[2]},"type":"result"},"flow":"sjrSxi_AfuUiTwWs7kd4SPTgTrN8HfEPF1Xo8B9kEGc","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"eDsejE71C84-0FKLSx-fP0l6ttIs-IdjVb4JdxzSEFc","seq":2,"state":"_zP2gDNLvc--3Mm5JztW5pdjcmUCVT-bhUPcm3Qq9R8"}	KbVjMwu2xQXJEbVYbWXDWyNngcxMW5wEqaPFDMCqHZY
call.catalog.save:9bbeed15637c4bc90eab	1	{"calls":[{"actor":{"id":"138dad6f-79e9-4436-9daa-1b08a0a45748","role":"owner"},"args":{"product":{"category":null,"description":"","extras":[],"hidden":false,"options":[],"pictures":[],"taxRate":null,"title":"Game","variants":[{"compareAt":null,"digital":{"stars":50,"type":"key"},"oversell":false,"picture":null,"price":1000,"sku":null,"stock":null,"values":[]}]}},"decision":{"context":{},"effect":"allow","rule":"managers-keep-the-catalog"},"id":1,"origins":["staff"],"tool":"catalog.save"}],"cause":"request:cde32e36-f75e-44b9-8967-de7c964ddd39","event":{"actor":{"id":"138dad6f-79e9-4436-9daa-1b08a0a45748","role":"owner"},"at":1798893433372,"input":{"args":{"product":{"category":null,"description":"","extras":[],"hidden":false,"options":[],"pictures":[],"taxRate":null,"title":"Game","variants":[{"compareAt":null,"digital":{"stars":50,"type":"key"},"oversell":false,"picture":null,"price":1000,"sku":null,"stock":null,"values":[]}]}}},"origins":["staff"],"session":"call.catalog.save:9bbeed15637c4bc90eab","subject":"shop","type":"start"},"flow":"sjrSxi_AfuUiTwWs7kd4SPTgTrN8HfEPF1Xo8B9kEGc","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":null,"seq":1,"state":"btb12ITXJ56vi7CByRZlgVq3rGK3uUWigY0Bzf-jxZM"}	GhkDYB3e8NaxKbXKv28esKCu6C0hr4J8NdVpag_jN40
call.catalog.save:9bbeed15637c4bc90eab	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"catalog.save","role":"tool"},"at":1798893433394,"call":1,"output":{"id":3,"variants":[3]},"type":"result"},"flow":"sjrSxi_AfuUiTwWs7kd4SPTgTrN8HfEPF1Xo8B9kEGc","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"GhkDYB3e8NaxKbXKv28esKCu6C0hr4J8NdVpag_jN40","seq":2,"state":"eivBCecTqWTkFqvm7aSYwtAaRGI-KEyGJTkcfNJvuNs"}	YhA1SYUCom6Wbr3xBBsj2hvCxFWnDqcbjO7EY-xiOqc
call.catalog.addKeys:79762bde-774a-48fe-b0b3-6c8b8b19351c	1	{"calls":[{"actor":{"id":"138dad6f-79e9-4436-9daa-1b08a0a45748","role":"owner"},"args":{"keys":"vault:alKQUN4gJE2as8kIYqtikw","variant":3},"decision":{"context":{},"effect":"allow","rule":"managers-keep-the-catalog"},"id":1,"origins":["staff"],"tool":"catalog.addKeys"}],"cause":"request:ee516ed0-e553-4834-9e78-b7e3926fc3ac","event":{"actor":{"id":"138dad6f-79e9-4436-9daa-1b08a0a45748","role":"owner"},"at":1798893433432,"input":{"args":{"keys":"vault:alKQUN4gJE2as8kIYqtikw","variant":3}},"origins":["staff"],"session":"call.catalog.addKeys:79762bde-774a-48fe-b0b3-6c8b8b19351c","subject":"shop","type":"start"},"flow":"w55LDKD_k8WSSXccRF-ir2rLm9gG9mytJmrBULMFYmU","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":null,"seq":1,"state":"Q0x3bMiVCsSiujd3psqkiAgKvuyPO0rUpyl4-5uQAYI"}	A2elmPmEI7xDrrqILscjURmxes47xleMtN9P5tapy2Q
call.catalog.addKeys:79762bde-774a-48fe-b0b3-6c8b8b19351c	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"catalog.addKeys","role":"tool"},"at":1798893433501,"call":1,"output":{"added":1},"type":"result"},"flow":"w55LDKD_k8WSSXccRF-ir2rLm9gG9mytJmrBULMFYmU","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"A2elmPmEI7xDrrqILscjURmxes47xleMtN9P5tapy2Q","seq":2,"state":"fdH1k4l6tM3lYNEGy0ka_owy-uVn1I4BU-HRmFgWUvo"}	aCIr4GbYqQJ0180_IDXptau8V5WOyGaSMQs_SqbfPus
customer:14dfb8d0-eaa4-421a-8738-1b61610bc0f6	1	{"calls":[{"actor":{"id":"customer","role":"flow"},"args":{"id":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","language":"en","name":"vault:5KEKtWH2BT2sfaRUTk-sbg","telegram":"vault:PvpuFJQLEInGfOY6Lx6faw"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":1,"origins":["customer"],"tool":"customer.save"}],"cause":"request:8814d021-ee74-43a2-bc30-961160656fcc","event":{"actor":{"id":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","role":"customer"},"at":1798893433644,"input":{"id":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","language":"en","name":"vault:5KEKtWH2BT2sfaRUTk-sbg","telegram":"vault:PvpuFJQLEInGfOY6Lx6faw"},"origins":["customer"],"session":"customer:14dfb8d0-eaa4-421a-8738-1b61610bc0f6","subject":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","type":"start"},"flow":"HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":null,"seq":1,"state":"IyCDtgskyhXHyzQTH9XHeFf0noTd5cHgorBHiXO95ZU"}	NpDWCgWfQ6C0yht2k-d3EQRbuxDcW6ekHQ_WuRMNCXk
customer:a4532b3f-b319-41cb-9b0d-95b8ff133c1b	1	{"calls":[{"actor":{"id":"customer","role":"flow"},"args":{"id":"a4532b3f-b319-41cb-9b0d-95b8ff133c1b","language":"ru","name":"vault:f_pyqnEBvB9SR89-BwEFKQ","telegram":"vault:-h6C9ME8mJN2ovtCgb-BwA"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":1,"origins":["customer"],"tool":"customer.save"}],"cause":"telegram:226661475","event":{"actor":{"id":"a4532b3f-b319-41cb-9b0d-95b8ff133c1b","role":"customer"},"at":1798893433681,"input":{"id":"a4532b3f-b319-41cb-9b0d-95b8ff133c1b","language":"ru","name":"vault:f_pyqnEBvB9SR89-BwEFKQ","telegram":"vault:-h6C9ME8mJN2ovtCgb-BwA"},"origins":["customer"],"session":"customer:a4532b3f-b319-41cb-9b0d-95b8ff133c1b","subject":"a4532b3f-b319-41cb-9b0d-95b8ff133c1b","type":"start"},"flow":"HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":null,"seq":1,"state":"J4IK61uyXWTGvV_6VmHibCc1E9XWLnJDnpuekr_LYAE"}	DSP6117VvVA4cpSroXEaNQSC5q-DHUV3_jOSrRR5dgI
customer:a4532b3f-b319-41cb-9b0d-95b8ff133c1b	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"customer.save","role":"tool"},"at":1798893433694,"call":1,"output":null,"type":"result"},"flow":"HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"DSP6117VvVA4cpSroXEaNQSC5q-DHUV3_jOSrRR5dgI","seq":2,"state":"EGIq8HIeEgd7jCIfTcVF7En279s82FOznNH2jRpk0pM"}	J5uTvMxUCOogRQ_9RLm29Qgn5u9fzvde-c53LpPGTMw
call.cart.setItem:eafd72fd-e2eb-40b0-974f-27fab77c724a	1	{"calls":[{"actor":{"id":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","role":"customer"},"args":{"customer":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","quantity":1,"variant":2},"decision":{"context":{},"effect":"allow","rule":"own-cart"},"id":1,"origins":["customer"],"tool":"cart.setItem"}],"cause":"request:52e84c39-a474-48f2-9b43-ea47a66c0d1f","event":{"actor":{"id":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","role":"customer"},"at":1798893436283,"input":{"args":{"customer":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","quantity":1,"variant":2}},"origins":["customer"],"session":"call.cart.setItem:eafd72fd-e2eb-40b0-974f-27fab77c724a","subject":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","type":"start"},"flow":"sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":null,"seq":1,"state":"eW-44iPiahd0WEAdBpwS4dh8Xq9C1Is1glATujLFpN0"}	XEakcoxddeRibWBDSjNbJlvZ7cPKZAHF27Dg8NSF068
call.cart.setItem:eafd72fd-e2eb-40b0-974f-27fab77c724a	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"cart.setItem","role":"tool"},"at":1798893436402,"call":1,"output":null,"type":"result"},"flow":"sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"XEakcoxddeRibWBDSjNbJlvZ7cPKZAHF27Dg8NSF068","seq":2,"state":"JDlf_ZNJ9RkAp4fkYAUP4pHlK8BO4FmnE6JGsxqpJGs"}	QWHnevp1VCBoFA2BQaCJntUnvNDpE1kaOIMJ6UAX9sg
call.staff.invite:a605aa26-b843-4bb7-8e05-7874a7ce3034	1	{"calls":[{"actor":{"id":"138dad6f-79e9-4436-9daa-1b08a0a45748","role":"owner"},"args":{"hash":"699669bafb13abe30588f3a51413a641975d7b15bd780519561d9e3736ed2f32","role":"manager"},"decision":{"context":{},"effect":"allow","rule":"owners-change-people"},"id":1,"origins":["staff"],"tool":"staff.invite"}],"cause":"request:4057412d-e77e-4ed1-88fa-49956ce771d6","event":{"actor":{"id":"138dad6f-79e9-4436-9daa-1b08a0a45748","role":"owner"},"at":1798893433763,"input":{"args":{"hash":"699669bafb13abe30588f3a51413a641975d7b15bd780519561d9e3736ed2f32","role":"manager"}},"origins":["staff"],"session":"call.staff.invite:a605aa26-b843-4bb7-8e05-7874a7ce3034","subject":"138dad6f-79e9-4436-9daa-1b08a0a45748","type":"start"},"flow":"wHXTMCRIRVEZgq9quRzSo-r9pTszYvPHfD26KuYXOME","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":null,"seq":1,"state":"FJN0YT2afTbAuKYlsOsM6w3aSLu5PBbxqZqrPQmGOio"}	gYr5xN-cjBny5BVZ0HnhyTZvEY3zjR3BajNosrGP--Q
call.staff.invite:a605aa26-b843-4bb7-8e05-7874a7ce3034	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"staff.invite","role":"tool"},"at":1798893433782,"call":1,"output":null,"type":"result"},"flow":"wHXTMCRIRVEZgq9quRzSo-r9pTszYvPHfD26KuYXOME","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"gYr5xN-cjBny5BVZ0HnhyTZvEY3zjR3BajNosrGP--Q","seq":2,"state":"CVh5uV7nE6dO2OugHWpKXH03SxGrwtEJHomLMXRiE9Q"}	Qo0WgU1a6cKIixJxYoWxP3wiN3W4PJQMXEM7hoCY7jA
call.staff.join:562212fe-d8b8-4e04-85cf-79b9ae5104d4	1	{"calls":[{"actor":{"id":"a4532b3f-b319-41cb-9b0d-95b8ff133c1b","role":"customer"},"args":{"customer":"a4532b3f-b319-41cb-9b0d-95b8ff133c1b","hash":"699669bafb13abe30588f3a51413a641975d7b15bd780519561d9e3736ed2f32"},"decision":{"context":{},"effect":"allow","rule":"own-account"},"id":1,"origins":["customer"],"tool":"staff.join"}],"cause":"request:069aa9e8-890c-40d0-99fe-0bfc11e4b5d7","event":{"actor":{"id":"a4532b3f-b319-41cb-9b0d-95b8ff133c1b","role":"customer"},"at":1798893433804,"input":{"args":{"customer":"a4532b3f-b319-41cb-9b0d-95b8ff133c1b","hash":"699669bafb13abe30588f3a51413a641975d7b15bd780519561d9e3736ed2f32"}},"origins":["customer"],"session":"call.staff.join:562212fe-d8b8-4e04-85cf-79b9ae5104d4","subject":"a4532b3f-b319-41cb-9b0d-95b8ff133c1b","type":"start"},"flow":"fc27NBqu-bgur8NiWWbHTVtmm6qjIRQVv1nidJN7H7o","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":null,"seq":1,"state":"gcO8GE493ixPBGxUA61DHEiQ3Z9qHMIJaWuq2AMVwLE"}	oyw0GnaQ1unkPsnzcEV0h324K-CJKbRb00Z0tYnszSo
call.staff.join:562212fe-d8b8-4e04-85cf-79b9ae5104d4	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"staff.join","role":"tool"},"at":1798893433820,"call":1,"output":{"role":"manager"},"type":"result"},"flow":"fc27NBqu-bgur8NiWWbHTVtmm6qjIRQVv1nidJN7H7o","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"oyw0GnaQ1unkPsnzcEV0h324K-CJKbRb00Z0tYnszSo","seq":2,"state":"6IJHgnVOuEY0lOR8RMy614Z2Nw6Nmt7xGwYQW90l5dA"}	rJ-y8fTpiwM8FQnnVVBXpEcXOzDgaYAObXBuM3Z2Z_4
call.cart.setItem:c1d30ad5-3d5d-454e-b88c-0f9c2dc26a25	1	{"calls":[{"actor":{"id":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","role":"customer"},"args":{"customer":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","quantity":1,"variant":2},"decision":{"context":{},"effect":"allow","rule":"own-cart"},"id":1,"origins":["customer"],"tool":"cart.setItem"}],"cause":"request:0471a242-8bad-4e7f-ac5b-cbf0045ff5de","event":{"actor":{"id":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","role":"customer"},"at":1798893433838,"input":{"args":{"customer":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","quantity":1,"variant":2}},"origins":["customer"],"session":"call.cart.setItem:c1d30ad5-3d5d-454e-b88c-0f9c2dc26a25","subject":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","type":"start"},"flow":"sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":null,"seq":1,"state":"GpOsoqYwzcghGL8QZfgRNeJC8aUIuCm6oTJ4LTqxEQM"}	QgNe9xLeiLZN0x3Cq2iwMpPjjE_ijfQQ_cqQiDP84IM
call.cart.setItem:c1d30ad5-3d5d-454e-b88c-0f9c2dc26a25	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"cart.setItem","role":"tool"},"at":1798893434020,"call":1,"output":null,"type":"result"},"flow":"sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"QgNe9xLeiLZN0x3Cq2iwMpPjjE_ijfQQ_cqQiDP84IM","seq":2,"state":"y47bAJbaB3IDppW0jATmLEBTfVUndWgzCs51mVfa4d8"}	GhVL583StxFys3myjrKMlt_vxeDYkBwfFDx6ywYhWz4
order:8b262d9dfa62263d5a8d	1	{"calls":[{"actor":{"id":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","role":"customer"},"args":{"customer":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","expectedTotal":1000,"fulfilment":"pickup","id":"8b262d9dfa62263d5a8d","items":[],"method":"stripe","offer":null,"slot":null},"decision":{"context":{},"effect":"allow","rule":"own-order"},"id":1,"origins":["customer"],"tool":"order.place"}],"cause":"request:17cdd3ad-f6eb-4ea1-b2bd-a54b3da40714","event":{"actor":{"id":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","role":"customer"},"at":1798893434075,"input":{"customer":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","expectedTotal":1000,"fulfilment":"pickup","id":"8b262d9dfa62263d5a8d","items":[],"method":"stripe","offer":null,"slot":null},"origins":["customer"],"session":"order:8b262d9dfa62263d5a8d","subject":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","type":"start"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":null,"seq":1,"state":"yjIdML_oUNrXiafmJ7xVgQ2Z0EGKyZIk7-gxfb0BT8E"}	OJp0eicD7Thf1LcjxiSUQB4L97OKbS9mPnVxCYWkWow
order:8b262d9dfa62263d5a8d	2	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"method":"stripe","order":"8b262d9dfa62263d5a8d"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["customer"],"tool":"order.bill"}],"cause":"entry:1","event":{"actor":{"id":"order.place","role":"tool"},"at":1798893434112,"call":1,"output":1798895234083,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"OJp0eicD7Thf1LcjxiSUQB4L97OKbS9mPnVxCYWkWow","seq":2,"state":"fypaEYE-En5Iz2Yh7ry4RtBMcM83xP4zpFNnOHhgAaM"}	vU9JMBePcjReljo-_xG3IjJ9MwmSjvDtba0ox8gyavk
order:8b262d9dfa62263d5a8d	3	{"calls":[],"cause":"entry:2","event":{"actor":{"id":"order.bill","role":"tool"},"at":1798893434146,"call":2,"output":1798895234083,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"vU9JMBePcjReljo-_xG3IjJ9MwmSjvDtba0ox8gyavk","seq":3,"state":"ZbaSWculo31npq58ZW5P2chQpsOylS50yvRoq82fs0I"}	Iyl_GviQXagk-UbfX1lKDR61CnTA7zip-bwWHaX_UjE
payment:8b262d9dfa62263d5a8d.1	1	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"payment":"8b262d9dfa62263d5a8d.1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":1,"origins":["customer"],"tool":"payment.start"}],"cause":"entry:order:8b262d9dfa62263d5a8d#2","event":{"actor":{"id":"order","role":"flow"},"at":1798893434156,"input":{"sale":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1798895234083,"language":"en","method":"stripe","payment":"8b262d9dfa62263d5a8d.1","since":1798893434120,"title":"Order #1 · Tillroll"}},"origins":["customer"],"session":"payment:8b262d9dfa62263d5a8d.1","subject":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","type":"start"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":null,"seq":1,"state":"5cBq0X3iS40ROczWuQ2GwapHJdDMcm5cycxtkeG3Emg"}	EoOE3eeiRTO3MFzka6IczQG-lM6jposXUOv0iLzjqvY
payment:8b262d9dfa62263d5a8d.1	2	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1798895234083,"language":"en","method":"stripe","payment":"8b262d9dfa62263d5a8d.1","since":1798893434120,"title":"Order #1 · Tillroll"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["customer"],"tool":"payment.offer"}],"cause":"entry:1","event":{"actor":{"id":"payment.start","role":"tool"},"at":1798893434169,"call":1,"output":null,"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"EoOE3eeiRTO3MFzka6IczQG-lM6jposXUOv0iLzjqvY","seq":2,"state":"rJCkLSraly8cNAgaVlqPtzHWRqbg_ouKVKDYIMIkdz0"}	hBEV69DM0LIhqboA7da6O_7HgVGcoGxaIAI-RVDi3KU
payment:8b262d9dfa62263d5a8d.1	3	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"offer":{"reference":"cs_live_d6f9cc0c6a881c636621a262","url":"http://127.0.0.1:43621/checkout/cs_live_d6f9cc0c6a881c636621a262"},"payment":"8b262d9dfa62263d5a8d.1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":3,"origins":["customer","provider"],"tool":"payment.show"}],"cause":"entry:2","event":{"actor":{"id":"payment.offer","role":"tool"},"at":1798893434251,"call":2,"origin":"provider","output":{"reference":"cs_live_d6f9cc0c6a881c636621a262","url":"http://127.0.0.1:43621/checkout/cs_live_d6f9cc0c6a881c636621a262"},"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"hBEV69DM0LIhqboA7da6O_7HgVGcoGxaIAI-RVDi3KU","seq":3,"state":"bCUVzWMBhu-9E1_VtAc1rnoJoaJ1iY-wvMfCWpeGobQ"}	q_7ZE1rztDcKCw_0JyG4smP6CL1Tj-qECMyQIDmUPeA
payment:8b262d9dfa62263d5a8d.1	4	{"calls":[],"cause":"entry:3","event":{"actor":{"id":"payment.show","role":"tool"},"at":1798893434265,"call":3,"output":null,"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"q_7ZE1rztDcKCw_0JyG4smP6CL1Tj-qECMyQIDmUPeA","seq":4,"state":"BksF6k-7jhk-wGckhhKDO3enGl8swOjIrGLaL8IBkVI"}	aJgvq9hVNdb8caDtu7pF737w7V3jK_QSRyWPliFjiA8
call.charge.record:a84312f4bee5793ce29fee4cb8a7b7f2	1	{"calls":[{"actor":{"id":"stripe","role":"provider"},"args":{"amount":1000,"currency":"USD","payment":"8b262d9dfa62263d5a8d.1","reference":"pi_4045cf0d74e96d27b71a4847"},"decision":{"context":{},"effect":"allow","rule":"providers-report"},"id":1,"origins":["provider"],"tool":"charge.record"}],"cause":"sweep","event":{"actor":{"id":"stripe","role":"provider"},"at":1798893435833,"input":{"args":{"amount":1000,"currency":"USD","payment":"8b262d9dfa62263d5a8d.1","reference":"pi_4045cf0d74e96d27b71a4847"}},"origins":["provider"],"session":"call.charge.record:a84312f4bee5793ce29fee4cb8a7b7f2","subject":"stripe","type":"start"},"flow":"qjjAOsw5ctxbbh1YLWrAZvjQerks-z1NlAezq7xRcCY","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":null,"seq":1,"state":"ruClMbish3Vq3XUuyMtwUJx80alm8GPaQiBRmxGAGtg"}	czaYX_6wuvIMGxYyXjA1Up8rG6jMAAnnjMa10kl8fg0
call.charge.record:a84312f4bee5793ce29fee4cb8a7b7f2	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"charge.record","role":"tool"},"at":1798893435909,"call":1,"output":null,"type":"result"},"flow":"qjjAOsw5ctxbbh1YLWrAZvjQerks-z1NlAezq7xRcCY","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"czaYX_6wuvIMGxYyXjA1Up8rG6jMAAnnjMa10kl8fg0","seq":2,"state":"LXRq5vcS--TS4usrLbVeSvVhmsJyyEWRj9Qz1tybIqQ"}	mG1bWhMW9UVfgjy9U3zVfNd_9myglhkTRSo2UCo-dtY
payment:8b262d9dfa62263d5a8d.1	5	{"calls":[],"cause":"entry:call.charge.record:a84312f4bee5793ce29fee4cb8a7b7f2#1","event":{"actor":{"id":"call.charge.record","role":"flow"},"at":1798893435923,"data":{},"name":"paid","origins":["provider"],"type":"fact"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"aJgvq9hVNdb8caDtu7pF737w7V3jK_QSRyWPliFjiA8","seq":5,"state":"ZwMeZQtG_8rhEGpEBFiz7C4WA6m5twUa0Rv0EinJIBQ"}	wXlCOawSNc4iGpAUas1c4kBlaHx3-fHn-Olk6YDVjpw
order:8b262d9dfa62263d5a8d	4	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"order":"8b262d9dfa62263d5a8d"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":3,"origins":["customer"],"tool":"order.book"}],"cause":"entry:call.charge.record:a84312f4bee5793ce29fee4cb8a7b7f2#1","event":{"actor":{"id":"call.charge.record","role":"flow"},"at":1798893435923,"data":{},"name":"paid","origins":["provider"],"type":"fact"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"Iyl_GviQXagk-UbfX1lKDR61CnTA7zip-bwWHaX_UjE","seq":4,"state":"KlvNAqWaSVG0u4WwQCB934vNUgbSdc8bD-EL1eG_bws"}	t8R2NjZbjhHuiWoetPHTvhkIDvy7i6ONRle59YKKT_k
order:8b262d9dfa62263d5a8d	5	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"order":"8b262d9dfa62263d5a8d"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":4,"origins":["customer"],"tool":"document.issueReceipt"}],"cause":"entry:4","event":{"actor":{"id":"order.book","role":"tool"},"at":1798893435960,"call":3,"output":"confirmed","type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"t8R2NjZbjhHuiWoetPHTvhkIDvy7i6ONRle59YKKT_k","seq":5,"state":"ppWAXXEI22jxG80Ol7Mh3Ttb6i7WVwc9svIVpx6X-Ow"}	mJV6sdM89ChP_ft_QO_VcXniONaC9xWkNdS7nj_Yz8c
order:8b262d9dfa62263d5a8d	6	{"calls":[],"cause":"entry:5","event":{"actor":{"id":"document.issueReceipt","role":"tool"},"at":1798893436014,"call":4,"output":null,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"mJV6sdM89ChP_ft_QO_VcXniONaC9xWkNdS7nj_Yz8c","seq":6,"state":"F96oAXKT1TL7Doen5uO1i5l6aE5Zw_yTqmJE3leRdUI"}	b8DknpsuJmbz5SPtGIc9kCRAFlV9vuIzn23dEXncWFY
order:579cd4225685e8819897	1	{"calls":[{"actor":{"id":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","role":"customer"},"args":{"customer":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","expectedTotal":1000,"fulfilment":"pickup","id":"579cd4225685e8819897","items":[],"method":"stripe","offer":null,"slot":null},"decision":{"context":{},"effect":"allow","rule":"own-order"},"id":1,"origins":["customer"],"tool":"order.place"}],"cause":"request:39590c7c-40bf-475b-89b9-94df6b10eb67","event":{"actor":{"id":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","role":"customer"},"at":1798893436556,"input":{"customer":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","expectedTotal":1000,"fulfilment":"pickup","id":"579cd4225685e8819897","items":[],"method":"stripe","offer":null,"slot":null},"origins":["customer"],"session":"order:579cd4225685e8819897","subject":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","type":"start"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":null,"seq":1,"state":"MQrR-ErMARcDxPdt-GwQ_E_rQsXDtzx5ErHDNxyRSts"}	pmntUcwks9s_s4hmP9xBbSP8oLkbrWwYLpkQfYQiR88
order:579cd4225685e8819897	6	{"calls":[],"cause":"entry:5","event":{"actor":{"id":"document.issueReceipt","role":"tool"},"at":1798893438506,"call":4,"output":null,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"-fIkeoVEpRni52kIk4YxsdTtSAzdjC0pJ4PhtEauzGM","seq":6,"state":"MRaSHAPQ3Xod75igkCYGoy9on_CyX22eMf1oFp0D6f0"}	HNNyyLMFBYhWGQoT5gKW5LNafge4TouKDdG_DohIw2U
order:579cd4225685e8819897	2	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"method":"stripe","order":"579cd4225685e8819897"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["customer"],"tool":"order.bill"}],"cause":"entry:1","event":{"actor":{"id":"order.place","role":"tool"},"at":1798893436588,"call":1,"output":1798895236563,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"pmntUcwks9s_s4hmP9xBbSP8oLkbrWwYLpkQfYQiR88","seq":2,"state":"TF7nE6SKVBdclpLOmXEE6d56UEQ1bO_TSB0HDYxpCHQ"}	Bsa8jXbF4_AV0nAXnCMk5lvExrsVt3Wyi_mUPyP6FC0
order:579cd4225685e8819897	3	{"calls":[],"cause":"entry:2","event":{"actor":{"id":"order.bill","role":"tool"},"at":1798893436642,"call":2,"output":1798895236563,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"Bsa8jXbF4_AV0nAXnCMk5lvExrsVt3Wyi_mUPyP6FC0","seq":3,"state":"Nnf-bmYUGXjhITGr-QHmZf4g94ZVjheLYrrI4xxgaFg"}	g3mdXyLRsnItaHJvk0i88XxdOAoFuioNUiG1_t1bG-0
payment:579cd4225685e8819897.1	1	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"payment":"579cd4225685e8819897.1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":1,"origins":["customer"],"tool":"payment.start"}],"cause":"entry:order:579cd4225685e8819897#2","event":{"actor":{"id":"order","role":"flow"},"at":1798893436651,"input":{"sale":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1798895236563,"language":"en","method":"stripe","payment":"579cd4225685e8819897.1","since":1798893436602,"title":"Order #2 · Tillroll"}},"origins":["customer"],"session":"payment:579cd4225685e8819897.1","subject":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","type":"start"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":null,"seq":1,"state":"K59zvynZrMa_2T751jLNLze1hi8tkYXGudt-7y_q40Y"}	JSWsiur_ghx9SeVYFQ4lh-Oz9vnWWZgtLeq9qApJWRU
payment:579cd4225685e8819897.1	2	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1798895236563,"language":"en","method":"stripe","payment":"579cd4225685e8819897.1","since":1798893436602,"title":"Order #2 · Tillroll"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["customer"],"tool":"payment.offer"}],"cause":"entry:1","event":{"actor":{"id":"payment.start","role":"tool"},"at":1798893436659,"call":1,"output":null,"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"JSWsiur_ghx9SeVYFQ4lh-Oz9vnWWZgtLeq9qApJWRU","seq":2,"state":"_NmFW4Phr-duMMufQXCn6hXSqWRwLLKwk8t0xdNNYC4"}	VrC-Lv47SAGJOPVcLcVnQgRLspIuGkdeeW13IEB7uaw
payment:579cd4225685e8819897.1	3	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"offer":{"reference":"cs_live_23dd755667c82a5914b6ebb2","url":"http://127.0.0.1:43621/checkout/cs_live_23dd755667c82a5914b6ebb2"},"payment":"579cd4225685e8819897.1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":3,"origins":["customer","provider"],"tool":"payment.show"}],"cause":"entry:2","event":{"actor":{"id":"payment.offer","role":"tool"},"at":1798893436723,"call":2,"origin":"provider","output":{"reference":"cs_live_23dd755667c82a5914b6ebb2","url":"http://127.0.0.1:43621/checkout/cs_live_23dd755667c82a5914b6ebb2"},"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"VrC-Lv47SAGJOPVcLcVnQgRLspIuGkdeeW13IEB7uaw","seq":3,"state":"Y13LheFb4GMK132XkBjBqTtRnLBYr4jtIukYFqhO6Fo"}	QXn9am-0YDYRFfRyw9JLA9Dr2hGth7iC4vZnqMe95_g
payment:579cd4225685e8819897.1	4	{"calls":[],"cause":"entry:3","event":{"actor":{"id":"payment.show","role":"tool"},"at":1798893436750,"call":3,"output":null,"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"QXn9am-0YDYRFfRyw9JLA9Dr2hGth7iC4vZnqMe95_g","seq":4,"state":"FF44_Uza85A9-YvbiqCvETBsUPvW_qzqbU0xdp_1SjI"}	oDNMwWxsdf6XXgPtVEBjdOQvVVm1wWSEuioG-X_LUEA
call.charge.record:64cde1a75aade81b67aba37db623ee0b	1	{"calls":[{"actor":{"id":"stripe","role":"provider"},"args":{"amount":1000,"currency":"USD","payment":"579cd4225685e8819897.1","reference":"pi_99fabc10b431a40fe7332c2c"},"decision":{"context":{},"effect":"allow","rule":"providers-report"},"id":1,"origins":["provider"],"tool":"charge.record"}],"cause":"sweep","event":{"actor":{"id":"stripe","role":"provider"},"at":1798893438281,"input":{"args":{"amount":1000,"currency":"USD","payment":"579cd4225685e8819897.1","reference":"pi_99fabc10b431a40fe7332c2c"}},"origins":["provider"],"session":"call.charge.record:64cde1a75aade81b67aba37db623ee0b","subject":"stripe","type":"start"},"flow":"qjjAOsw5ctxbbh1YLWrAZvjQerks-z1NlAezq7xRcCY","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":null,"seq":1,"state":"cnAyFBQ6RNVimy7wIs2OmIsVz0wnHm07eohUnzu-7sk"}	gz4ni4kzuEnBxyO6HCifxXN3UNYduA55xfkLJr-JcWM
call.charge.record:64cde1a75aade81b67aba37db623ee0b	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"charge.record","role":"tool"},"at":1798893438326,"call":1,"output":null,"type":"result"},"flow":"qjjAOsw5ctxbbh1YLWrAZvjQerks-z1NlAezq7xRcCY","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"gz4ni4kzuEnBxyO6HCifxXN3UNYduA55xfkLJr-JcWM","seq":2,"state":"-pRQtfmQcXfc-zcpgCE75qHwipNceIB3F93-1uAEXLc"}	hlxnAFl3CgH0S9aNHmKkwTsKDbKs960ienq4xXDir6s
payment:579cd4225685e8819897.1	5	{"calls":[],"cause":"entry:call.charge.record:64cde1a75aade81b67aba37db623ee0b#1","event":{"actor":{"id":"call.charge.record","role":"flow"},"at":1798893438346,"data":{},"name":"paid","origins":["provider"],"type":"fact"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"oDNMwWxsdf6XXgPtVEBjdOQvVVm1wWSEuioG-X_LUEA","seq":5,"state":"LeQYq_gY1h4UdBPxfK6biRdjqhPygOQDaU5DiiCrsxo"}	kqXazj_9KsSI3Dd-k8eh0ECJJ981NKJL-CaqKRx-b0E
order:579cd4225685e8819897	4	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"order":"579cd4225685e8819897"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":3,"origins":["customer"],"tool":"order.book"}],"cause":"entry:call.charge.record:64cde1a75aade81b67aba37db623ee0b#1","event":{"actor":{"id":"call.charge.record","role":"flow"},"at":1798893438349,"data":{},"name":"paid","origins":["provider"],"type":"fact"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"g3mdXyLRsnItaHJvk0i88XxdOAoFuioNUiG1_t1bG-0","seq":4,"state":"FxFJOygSnft-VU-B47mYQ3IDHx4NKWudFvjzGSwbtr4"}	cO2EVtA9T4TqsOqmhNbB-rT-Q_HzaxAtRGuOnDuyJ_A
order:579cd4225685e8819897	5	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"order":"579cd4225685e8819897"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":4,"origins":["customer"],"tool":"document.issueReceipt"}],"cause":"entry:4","event":{"actor":{"id":"order.book","role":"tool"},"at":1798893438454,"call":3,"output":"confirmed","type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"cO2EVtA9T4TqsOqmhNbB-rT-Q_HzaxAtRGuOnDuyJ_A","seq":5,"state":"mBaLl9dHmvOY61vNMycZnCgDHDpx0wHacdUduqc5vi8"}	-fIkeoVEpRni52kIk4YxsdTtSAzdjC0pJ4PhtEauzGM
call.cart.setItem:5e0faecd-8e3f-4189-8813-2ecf3f3d77ad	1	{"calls":[{"actor":{"id":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","role":"customer"},"args":{"customer":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","quantity":1,"variant":2},"decision":{"context":{},"effect":"allow","rule":"own-cart"},"id":1,"origins":["customer"],"tool":"cart.setItem"}],"cause":"request:b048aead-48c6-4703-b8f6-c1334c3a0885","event":{"actor":{"id":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","role":"customer"},"at":1798893438830,"input":{"args":{"customer":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","quantity":1,"variant":2}},"origins":["customer"],"session":"call.cart.setItem:5e0faecd-8e3f-4189-8813-2ecf3f3d77ad","subject":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","type":"start"},"flow":"sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":null,"seq":1,"state":"BH_FGw-ssXBrrCtZkfTdWw65OELrnRKO0ifQBlbs3nI"}	eldMnCt-ngUFvxlvCpjmSw-O6dkPQxv8tHc0e9PZX7k
call.cart.setItem:5e0faecd-8e3f-4189-8813-2ecf3f3d77ad	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"cart.setItem","role":"tool"},"at":1798893438859,"call":1,"output":null,"type":"result"},"flow":"sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"eldMnCt-ngUFvxlvCpjmSw-O6dkPQxv8tHc0e9PZX7k","seq":2,"state":"N4jetS97yJc3-nmw9zQWgaYAVUdgIdHqbYFFI09dMnA"}	USfd3fBe-WzUlQfTBmQyTJotg89P8QA_8V-IwlNzrP4
order:11b363c191a77ad90bb2	1	{"calls":[{"actor":{"id":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","role":"customer"},"args":{"customer":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","expectedTotal":1000,"fulfilment":"pickup","id":"11b363c191a77ad90bb2","items":[],"method":"stripe","offer":null,"slot":null},"decision":{"context":{},"effect":"allow","rule":"own-order"},"id":1,"origins":["customer"],"tool":"order.place"}],"cause":"request:19a5fcd2-e8c0-4bf4-b971-1fd66b57096f","event":{"actor":{"id":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","role":"customer"},"at":1798893438898,"input":{"customer":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","expectedTotal":1000,"fulfilment":"pickup","id":"11b363c191a77ad90bb2","items":[],"method":"stripe","offer":null,"slot":null},"origins":["customer"],"session":"order:11b363c191a77ad90bb2","subject":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","type":"start"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":null,"seq":1,"state":"SVvccxOx3uhXnnoMjOBWXGXB7VNX9FGqHw842jgP3RM"}	NzeujluVtnaMHBdcCVM3QDS6S1X7_qw6uJe0eZMDoiE
order:11b363c191a77ad90bb2	2	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"method":"stripe","order":"11b363c191a77ad90bb2"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["customer"],"tool":"order.bill"}],"cause":"entry:1","event":{"actor":{"id":"order.place","role":"tool"},"at":1798893438941,"call":1,"output":1798895238906,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"NzeujluVtnaMHBdcCVM3QDS6S1X7_qw6uJe0eZMDoiE","seq":2,"state":"V_ublbmok3zryEaxDekhgVinzyM9sByBLu0PvAUsSz8"}	nBcycvCVl9i1mfGpj3P9m-EZYinqsyFKcxadwoPDZuk
order:11b363c191a77ad90bb2	3	{"calls":[],"cause":"entry:2","event":{"actor":{"id":"order.bill","role":"tool"},"at":1798893438971,"call":2,"output":1798895238906,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"nBcycvCVl9i1mfGpj3P9m-EZYinqsyFKcxadwoPDZuk","seq":3,"state":"nh3n-_jh68dV0q1xRbq3mqcMIqbdzuxsNryIzIBhmbs"}	93McqUzcFK417DIsKUPrhROJtLrTuMvke0V8qW43lbk
payment:11b363c191a77ad90bb2.1	1	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"payment":"11b363c191a77ad90bb2.1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":1,"origins":["customer"],"tool":"payment.start"}],"cause":"entry:order:11b363c191a77ad90bb2#2","event":{"actor":{"id":"order","role":"flow"},"at":1798893438977,"input":{"sale":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1798895238906,"language":"en","method":"stripe","payment":"11b363c191a77ad90bb2.1","since":1798893438951,"title":"Order #3 · Tillroll"}},"origins":["customer"],"session":"payment:11b363c191a77ad90bb2.1","subject":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","type":"start"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":null,"seq":1,"state":"cp2Za3essDMOsbFJ1undXyv2h1NtI7r_3pwAHCAGfjQ"}	HFDgKl2B-ngdtAjZcGwxuHjZHJVljFDJcaRmSzH23J0
payment:11b363c191a77ad90bb2.1	2	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1798895238906,"language":"en","method":"stripe","payment":"11b363c191a77ad90bb2.1","since":1798893438951,"title":"Order #3 · Tillroll"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["customer"],"tool":"payment.offer"}],"cause":"entry:1","event":{"actor":{"id":"payment.start","role":"tool"},"at":1798893439016,"call":1,"output":null,"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"HFDgKl2B-ngdtAjZcGwxuHjZHJVljFDJcaRmSzH23J0","seq":2,"state":"GblFDaQrPZfXs8J76HyB_cDkxD7UydUdfgCZu8qc1io"}	f-n024zUwabWFmj7DHPfmGQxzVgDnclNg4o__Ilsg6c
payment:11b363c191a77ad90bb2.1	3	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"offer":{"reference":"cs_live_38f5a365526603c12c5e2bd7","url":"http://127.0.0.1:43621/checkout/cs_live_38f5a365526603c12c5e2bd7"},"payment":"11b363c191a77ad90bb2.1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":3,"origins":["customer","provider"],"tool":"payment.show"}],"cause":"entry:2","event":{"actor":{"id":"payment.offer","role":"tool"},"at":1798893439199,"call":2,"origin":"provider","output":{"reference":"cs_live_38f5a365526603c12c5e2bd7","url":"http://127.0.0.1:43621/checkout/cs_live_38f5a365526603c12c5e2bd7"},"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"f-n024zUwabWFmj7DHPfmGQxzVgDnclNg4o__Ilsg6c","seq":3,"state":"PcbhOXs2_0WsMY9s_hshdlgxdxQiLr_QCwtKWej1VBo"}	t13lNc-xIppfSH4tgqoNWpGCE2Sr7vQTwsCDbedcjAM
payment:11b363c191a77ad90bb2.1	4	{"calls":[],"cause":"entry:3","event":{"actor":{"id":"payment.show","role":"tool"},"at":1798893439285,"call":3,"output":null,"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"t13lNc-xIppfSH4tgqoNWpGCE2Sr7vQTwsCDbedcjAM","seq":4,"state":"COf1SAUGskFvNg2QtgMuDmAA73q8yNTtWszMPZtVUoU"}	UnJts0lE6aD5t9jdz27pHKDlr6MT1RisTTkvatZn8Tw
payment:11b363c191a77ad90bb2.1	5	{"calls":[],"cause":"entry:call.charge.record:fb5d8ec594e8eb7eeded1874b6ea23cf#1","event":{"actor":{"id":"call.charge.record","role":"flow"},"at":1798893440824,"data":{},"name":"paid","origins":["provider"],"type":"fact"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"UnJts0lE6aD5t9jdz27pHKDlr6MT1RisTTkvatZn8Tw","seq":5,"state":"uG4-knTGEmg0M2Gfmc5ryxdIwg4uFvQIR5asnNxXdNE"}	uzYevzUhNG9MVwwo8QbJBbq2CD3Kn8j4_h54vgwCl9Y
call.charge.record:fb5d8ec594e8eb7eeded1874b6ea23cf	1	{"calls":[{"actor":{"id":"stripe","role":"provider"},"args":{"amount":1000,"currency":"USD","payment":"11b363c191a77ad90bb2.1","reference":"pi_5800fefa713aedcabd90b413"},"decision":{"context":{},"effect":"allow","rule":"providers-report"},"id":1,"origins":["provider"],"tool":"charge.record"}],"cause":"sweep","event":{"actor":{"id":"stripe","role":"provider"},"at":1798893440758,"input":{"args":{"amount":1000,"currency":"USD","payment":"11b363c191a77ad90bb2.1","reference":"pi_5800fefa713aedcabd90b413"}},"origins":["provider"],"session":"call.charge.record:fb5d8ec594e8eb7eeded1874b6ea23cf","subject":"stripe","type":"start"},"flow":"qjjAOsw5ctxbbh1YLWrAZvjQerks-z1NlAezq7xRcCY","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":null,"seq":1,"state":"7y9nPLZjDAPJIahFYeISJTC8kpgmwWqiVgg-Maf0AaA"}	_McgoXhVDQEBs7gTbSEE3ZLcknUrT-THaZpoa7Jt-B8
call.charge.record:fb5d8ec594e8eb7eeded1874b6ea23cf	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"charge.record","role":"tool"},"at":1798893440806,"call":1,"output":null,"type":"result"},"flow":"qjjAOsw5ctxbbh1YLWrAZvjQerks-z1NlAezq7xRcCY","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"_McgoXhVDQEBs7gTbSEE3ZLcknUrT-THaZpoa7Jt-B8","seq":2,"state":"ndUNym3O3GOnGD_OeVQRJh-BbjpVrXT1XqHBm1-WE-g"}	5Bc8Sam--S5e1Xkt7dgjI3KEviTnPoGFc-2glcsNOa4
order:11b363c191a77ad90bb2	4	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"order":"11b363c191a77ad90bb2"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":3,"origins":["customer"],"tool":"order.book"}],"cause":"entry:call.charge.record:fb5d8ec594e8eb7eeded1874b6ea23cf#1","event":{"actor":{"id":"call.charge.record","role":"flow"},"at":1798893440824,"data":{},"name":"paid","origins":["provider"],"type":"fact"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"93McqUzcFK417DIsKUPrhROJtLrTuMvke0V8qW43lbk","seq":4,"state":"Vn4Xqs-RQg8l5W5UwycHda2sn1sw99QvTd1N4i49QGQ"}	b4jkI8S0JjQvZ5jg1JUSherQJuxeKmXsNWWtYizxB3A
order:11b363c191a77ad90bb2	5	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"order":"11b363c191a77ad90bb2"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":4,"origins":["customer"],"tool":"document.issueReceipt"}],"cause":"entry:4","event":{"actor":{"id":"order.book","role":"tool"},"at":1798893440838,"call":3,"output":"confirmed","type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"b4jkI8S0JjQvZ5jg1JUSherQJuxeKmXsNWWtYizxB3A","seq":5,"state":"mKc8g66OYZAA_N4b1XliMKB1JrtnYZ_B1_JmI8tAeVI"}	YfxnMdFVvBvRiOg3x5MZaEBWGPAVbLMI2zzx71zoRy4
order:11b363c191a77ad90bb2	6	{"calls":[],"cause":"entry:5","event":{"actor":{"id":"document.issueReceipt","role":"tool"},"at":1798893440856,"call":4,"output":null,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"YfxnMdFVvBvRiOg3x5MZaEBWGPAVbLMI2zzx71zoRy4","seq":6,"state":"HlN5pgSpcx4vlSg97N54IgFhoU5vHKFlkt8kFNmDZl0"}	f9HYwLGQl3Wril7Ym6kdY6xkIQb9yaxdtwR0Pmf24bI
call.refund.request:579cd4225685e8819897.02956cd3eee3f4cd0b5b	1	{"calls":[{"actor":{"id":"a4532b3f-b319-41cb-9b0d-95b8ff133c1b","role":"manager"},"args":{"order":"579cd4225685e8819897","reason":"vault:QSQUDNGDeQIBoz24jngAtA","restock":false,"what":{"amount":300}},"decision":{"context":{"amount":300,"currency":"USD","order":"579cd4225685e8819897","refundable":1000,"total":300},"effect":"allow","rule":"managers-refund"},"id":1,"origins":["staff"],"tool":"refund.request"}],"cause":"request:85d80456-1efc-48e3-a883-9387dc1b5eb3","event":{"actor":{"id":"a4532b3f-b319-41cb-9b0d-95b8ff133c1b","role":"manager"},"at":1798893441034,"input":{"args":{"order":"579cd4225685e8819897","reason":"vault:QSQUDNGDeQIBoz24jngAtA","restock":false,"what":{"amount":300}}},"origins":["staff"],"session":"call.refund.request:579cd4225685e8819897.02956cd3eee3f4cd0b5b","subject":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","type":"start"},"flow":"Y3Wy-Fmbey7KMTO8tsfclgICvHw3p2fKuMVcKQHuA3s","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":null,"seq":1,"state":"Vgk_K87T9psZSfzXuAgxobX0gocSYHh975uJYttkpwo"}	QL42BtrhatcPNhVQ0pc-PiaJV5m48T5GSvqbbkV5fQw
call.refund.request:579cd4225685e8819897.02956cd3eee3f4cd0b5b	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"refund.request","role":"tool"},"at":1798893441145,"call":1,"output":{"amount":300,"id":"579cd4225685e8819897.r1"},"type":"result"},"flow":"Y3Wy-Fmbey7KMTO8tsfclgICvHw3p2fKuMVcKQHuA3s","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"QL42BtrhatcPNhVQ0pc-PiaJV5m48T5GSvqbbkV5fQw","seq":2,"state":"heK2xKjAkdfJ_9kaskM6aCwWHPtH2SluvzusHSNOP88"}	j_Shd3R53KuBeusaYCQ7IcK4PxEz2KLGbgEz4uWXu8k
refund:579cd4225685e8819897.r1	1	{"calls":[{"actor":{"id":"refund","role":"flow"},"args":{"amount":300,"charge":"pi_99fabc10b431a40fe7332c2c","currency":"USD","method":"stripe","refund":"579cd4225685e8819897.r1","since":1798893441069,"telegram":"vault:PvpuFJQLEInGfOY6Lx6faw"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":1,"origins":["staff"],"tool":"refund.send"}],"cause":"entry:call.refund.request:579cd4225685e8819897.02956cd3eee3f4cd0b5b#1","event":{"actor":{"id":"call.refund.request","role":"flow"},"at":1798893441152,"input":{"wanted":{"amount":300,"charge":"pi_99fabc10b431a40fe7332c2c","currency":"USD","method":"stripe","refund":"579cd4225685e8819897.r1","since":1798893441069,"telegram":"vault:PvpuFJQLEInGfOY6Lx6faw"}},"origins":["staff"],"session":"refund:579cd4225685e8819897.r1","subject":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","type":"start"},"flow":"LlYIUbfUlpZDBAKfuToFzJiniGiDSd4WsjBLS06yo58","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":null,"seq":1,"state":"nZrA6q4qxFLE7lgKPUgpS6JnAxyBKuG1Dk252GqpQDw"}	z1hdYxE9Qr5eVCihmMLsEQm3oqI3LOG4yBDLAivAx08
refund:579cd4225685e8819897.r1	2	{"calls":[{"actor":{"id":"refund","role":"flow"},"args":{"outcome":{"reference":"re_1b25f0464c1e2e60c432e7a3","status":"succeeded"},"problem":null,"refund":"579cd4225685e8819897.r1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["provider","staff"],"tool":"refund.record"}],"cause":"entry:1","event":{"actor":{"id":"refund.send","role":"tool"},"at":1798893441209,"call":1,"origin":"provider","output":{"reference":"re_1b25f0464c1e2e60c432e7a3","status":"succeeded"},"type":"result"},"flow":"LlYIUbfUlpZDBAKfuToFzJiniGiDSd4WsjBLS06yo58","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"z1hdYxE9Qr5eVCihmMLsEQm3oqI3LOG4yBDLAivAx08","seq":2,"state":"1I0_Qqp27zFFTirWo6e2mrjlDsnhyYunLgMOrQ5x3LU"}	W2XNL933EIOTq-NA_i59sH-B_zBy6eE0677_2C72Oqc
refund:579cd4225685e8819897.r1	3	{"calls":[],"cause":"entry:2","event":{"actor":{"id":"refund.record","role":"tool"},"at":1798893441250,"call":2,"output":null,"type":"result"},"flow":"LlYIUbfUlpZDBAKfuToFzJiniGiDSd4WsjBLS06yo58","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"W2XNL933EIOTq-NA_i59sH-B_zBy6eE0677_2C72Oqc","seq":3,"state":"FxEq-lUYDWiZ52jKezjyq1pqXyqeb2Q9Na5T9haiIMI"}	2BSu991WDQvAKixXIXKj-sXYzIknJu9xa6xaOJXF8jY
call.document.followRefund:579cd4225685e8819897.r1.succeeded	1	{"calls":[{"actor":{"id":"refund","role":"flow"},"args":{"refund":"579cd4225685e8819897.r1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":1,"origins":["provider","staff"],"tool":"document.followRefund"}],"cause":"entry:refund:579cd4225685e8819897.r1#2","event":{"actor":{"id":"refund","role":"flow"},"at":1798893441253,"input":{"args":{"refund":"579cd4225685e8819897.r1"}},"origins":["provider","staff"],"session":"call.document.followRefund:579cd4225685e8819897.r1.succeeded","subject":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","type":"start"},"flow":"AWkZH_42DiNEzG7WZ8n-aBSfNZgx0vishpJKmpnu2sk","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":null,"seq":1,"state":"srW4yhTkAaS_1uc27m5HUHFwhqO-Dw0ilLmJDen9ja4"}	vf32uPJ_fT2-NIY9Iy4xneC5WCAmvj3nsP-JSUHMNaI
call.document.followRefund:579cd4225685e8819897.r1.succeeded	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"document.followRefund","role":"tool"},"at":1798893441305,"call":1,"output":null,"type":"result"},"flow":"AWkZH_42DiNEzG7WZ8n-aBSfNZgx0vishpJKmpnu2sk","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"vf32uPJ_fT2-NIY9Iy4xneC5WCAmvj3nsP-JSUHMNaI","seq":2,"state":"sMIvU5O-xAhTJb93CzfRA29P7rtsNqSLSFVNnrXF3mE"}	0phfqpFph_myWSiIkTDG4MarUYdJ_v9EVSIeY234pHk
call.refund.request:11b363c191a77ad90bb2.cea42a22ca27a26735b6	1	{"calls":[{"actor":{"id":"a4532b3f-b319-41cb-9b0d-95b8ff133c1b","role":"manager"},"args":{"order":"11b363c191a77ad90bb2","reason":"vault:d4_hJdVr7WtuZUXMp4qgNQ","restock":false,"what":{"amount":700}},"decision":{"context":{"amount":700,"currency":"USD","order":"11b363c191a77ad90bb2","refundable":1000,"standing":{"role":"manager","waived":false},"total":700},"effect":"approve","rule":"second-person-for-refunds"},"id":1,"origins":["staff"],"tool":"refund.request"}],"cause":"request:2c0ad7c1-5c81-4bdf-8c21-ab27c2de3960","event":{"actor":{"id":"a4532b3f-b319-41cb-9b0d-95b8ff133c1b","role":"manager"},"at":1798893441317,"input":{"args":{"order":"11b363c191a77ad90bb2","reason":"vault:d4_hJdVr7WtuZUXMp4qgNQ","restock":false,"what":{"amount":700}}},"origins":["staff"],"session":"call.refund.request:11b363c191a77ad90bb2.cea42a22ca27a26735b6","subject":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","type":"start"},"flow":"Y3Wy-Fmbey7KMTO8tsfclgICvHw3p2fKuMVcKQHuA3s","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":null,"seq":1,"state":"jzX9yD5OmLJuoFqdowWsMOK_pKW-MYUSqFsqwxVnAqc"}	jVVCW4g0pUZ5lnE2nJytnoMdaqBmQgj_Amoo_1hpot0
call.refund.request:11b363c191a77ad90bb2.cea42a22ca27a26735b6	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"runtime","role":"runtime"},"at":1798893441338,"awaits":"approval","call":1,"type":"held","until":1798979841338},"flow":"Y3Wy-Fmbey7KMTO8tsfclgICvHw3p2fKuMVcKQHuA3s","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"jVVCW4g0pUZ5lnE2nJytnoMdaqBmQgj_Amoo_1hpot0","seq":2,"state":"7n7l7-XRv1UT6evYaCfbU7NUFAxd4KJXPN10Fyf2H7M"}	eTQzqPUwN0Ftes2M3YJ8inWXVeEasKOG-RlGjJhd8G8
call.approval.record:QJmtq8BFvdy82uA-pcaO4ZnDY_A1kZ6Z-g0coEGhjj4.held	1	{"calls":[{"actor":{"id":"runtime","role":"runtime"},"args":{"hash":"QJmtq8BFvdy82uA-pcaO4ZnDY_A1kZ6Z-g0coEGhjj4","held":{"awaits":"approval","context":{"amount":700,"currency":"USD","order":"11b363c191a77ad90bb2","refundable":1000,"standing":{"role":"manager","waived":false},"total":700},"person":{"id":"a4532b3f-b319-41cb-9b0d-95b8ff133c1b","role":"manager"},"request":{"actor":{"id":"a4532b3f-b319-41cb-9b0d-95b8ff133c1b","role":"manager"},"args":{"order":"11b363c191a77ad90bb2","reason":"vault:d4_hJdVr7WtuZUXMp4qgNQ","restock":false,"what":{"amount":700}},"origins":["staff"],"tool":"refund.request"},"rule":"second-person-for-refunds","session":"call.refund.request:11b363c191a77ad90bb2.cea42a22ca27a26735b6","until":1798979841338}},"decision":{"context":{},"effect":"allow","rule":"runtime-reports-holds"},"id":1,"origins":[],"tool":"approval.record"}],"cause":"session:call.refund.request:11b363c191a77ad90bb2.cea42a22ca27a26735b6","event":{"actor":{"id":"runtime","role":"runtime"},"at":1798893441375,"input":{"args":{"hash":"QJmtq8BFvdy82uA-pcaO4ZnDY_A1kZ6Z-g0coEGhjj4","held":{"awaits":"approval","context":{"amount":700,"currency":"USD","order":"11b363c191a77ad90bb2","refundable":1000,"standing":{"role":"manager","waived":false},"total":700},"person":{"id":"a4532b3f-b319-41cb-9b0d-95b8ff133c1b","role":"manager"},"request":{"actor":{"id":"a4532b3f-b319-41cb-9b0d-95b8ff133c1b","role":"manager"},"args":{"order":"11b363c191a77ad90bb2","reason":"vault:d4_hJdVr7WtuZUXMp4qgNQ","restock":false,"what":{"amount":700}},"origins":["staff"],"tool":"refund.request"},"rule":"second-person-for-refunds","session":"call.refund.request:11b363c191a77ad90bb2.cea42a22ca27a26735b6","until":1798979841338}}},"origins":[],"session":"call.approval.record:QJmtq8BFvdy82uA-pcaO4ZnDY_A1kZ6Z-g0coEGhjj4.held","subject":"runtime","type":"start"},"flow":"mL6cq_EE-JkHMZ4NbkCzHkjPOhqv0lHnEjL4fjGr7Ig","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":null,"seq":1,"state":"eP-Z1KfLFGFfN7du0yJVaI5FEKvreKjnPjScng6cBMI"}	V10VkOBwspCqje3s_O_mU6h2eIZTSAQLBY0mTtSycr8
call.approval.record:QJmtq8BFvdy82uA-pcaO4ZnDY_A1kZ6Z-g0coEGhjj4.held	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"approval.record","role":"tool"},"at":1798893441428,"call":1,"output":null,"type":"result"},"flow":"mL6cq_EE-JkHMZ4NbkCzHkjPOhqv0lHnEjL4fjGr7Ig","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"V10VkOBwspCqje3s_O_mU6h2eIZTSAQLBY0mTtSycr8","seq":2,"state":"Ii-AutNPvqA6qUSpnFGrRlYOgi66LKRhSgJM9FLhyo4"}	iyI0SUW5kkCth6S8mHSerovP_bukAi0dSS0IMu2bLEU
call.cart.setItem:d6b1c9e3-7d47-4d6a-8bd6-e1b7a86af257	1	{"calls":[{"actor":{"id":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","role":"customer"},"args":{"customer":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","quantity":1,"variant":2},"decision":{"context":{},"effect":"allow","rule":"own-cart"},"id":1,"origins":["customer"],"tool":"cart.setItem"}],"cause":"request:a174a006-63b9-4630-981e-6a3881cb3e51","event":{"actor":{"id":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","role":"customer"},"at":1798893441443,"input":{"args":{"customer":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","quantity":1,"variant":2}},"origins":["customer"],"session":"call.cart.setItem:d6b1c9e3-7d47-4d6a-8bd6-e1b7a86af257","subject":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","type":"start"},"flow":"sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":null,"seq":1,"state":"unZnxoezpu0A7Trz-pWC0Sn2ca-uHcKqexm3jdRKHgE"}	JXb-ptfTWxltOla2SbCelP3S0LVInqvXdPUxvsUkR1w
call.cart.setItem:d6b1c9e3-7d47-4d6a-8bd6-e1b7a86af257	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"cart.setItem","role":"tool"},"at":1798893441466,"call":1,"output":null,"type":"result"},"flow":"sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"JXb-ptfTWxltOla2SbCelP3S0LVInqvXdPUxvsUkR1w","seq":2,"state":"vappkFHJJey3KM_z2xFgsuZWDfdccuqi6ht_JRxp7Ho"}	rKq2fj0sMkvtlUCGX0dxjB1xDRVjAr9TVOU45xTeWGI
order:c2096adae756e3883738	1	{"calls":[{"actor":{"id":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","role":"customer"},"args":{"customer":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","expectedTotal":1000,"fulfilment":"pickup","id":"c2096adae756e3883738","items":[],"method":"stripe","offer":null,"slot":null},"decision":{"context":{},"effect":"allow","rule":"own-order"},"id":1,"origins":["customer"],"tool":"order.place"}],"cause":"request:d9291431-f01d-48f5-a8f4-66ee47ea3ff6","event":{"actor":{"id":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","role":"customer"},"at":1798893441602,"input":{"customer":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","expectedTotal":1000,"fulfilment":"pickup","id":"c2096adae756e3883738","items":[],"method":"stripe","offer":null,"slot":null},"origins":["customer"],"session":"order:c2096adae756e3883738","subject":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","type":"start"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":null,"seq":1,"state":"ZF0K1CsPBsFlUTmEeWUr3wn64W25fFlaYNN7kbsS45s"}	h2P1cnzCTg3j68I7qV-XKg06RKBwh25boUR2OhnL9Rs
order:7084bc8f3128a7f6037e	3	{"calls":[],"cause":"entry:2","event":{"actor":{"id":"order.bill","role":"tool"},"at":1798893441870,"call":2,"output":1798895241831,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"f6thcw9W9KcmiDg-ugva-O0B2U00SXT8b8Q_0CQbTR0","seq":3,"state":"ivX0j6zLbQ25jDdwjNYvxW4wt-HZX0LCFrKBMz6pceo"}	DGp2X8GW3e2wnFRKXM76NgvCNLwIW-SWGMzxY7ZEUvU
order:c2096adae756e3883738	2	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"method":"stripe","order":"c2096adae756e3883738"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["customer"],"tool":"order.bill"}],"cause":"entry:1","event":{"actor":{"id":"order.place","role":"tool"},"at":1798893441658,"call":1,"output":1798895241606,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"h2P1cnzCTg3j68I7qV-XKg06RKBwh25boUR2OhnL9Rs","seq":2,"state":"b0A3IOvfwTlzuJ8jSk-Jk_lCpIcEldBgdCXST1o8FR4"}	0ktPu1pI0r2cGM84JuwvM5kAknVHGZ6yxbhfZJa3nOo
order:c2096adae756e3883738	3	{"calls":[],"cause":"entry:2","event":{"actor":{"id":"order.bill","role":"tool"},"at":1798893441678,"call":2,"output":1798895241606,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"0ktPu1pI0r2cGM84JuwvM5kAknVHGZ6yxbhfZJa3nOo","seq":3,"state":"HiMUjxv2wGelDmgvsRcI4aaKdadbRXatk07kJOX-SLo"}	Ey97T-bK3IRMuYeyfKAnRHQDPxHkZJ2RhXvxiCdBzDc
payment:c2096adae756e3883738.1	1	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"payment":"c2096adae756e3883738.1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":1,"origins":["customer"],"tool":"payment.start"}],"cause":"entry:order:c2096adae756e3883738#2","event":{"actor":{"id":"order","role":"flow"},"at":1798893441690,"input":{"sale":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1798895241606,"language":"en","method":"stripe","payment":"c2096adae756e3883738.1","since":1798893441663,"title":"Order #4 · Tillroll"}},"origins":["customer"],"session":"payment:c2096adae756e3883738.1","subject":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","type":"start"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":null,"seq":1,"state":"rMzdGBiCOsEVpV1IZMVPDtCBnSkVW_PJ9vdOSTTbEsE"}	P9ZKruxSapmZt3fwB-dWF1k4y7r94FD3v8NMF0qwJvY
payment:c2096adae756e3883738.1	2	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1798895241606,"language":"en","method":"stripe","payment":"c2096adae756e3883738.1","since":1798893441663,"title":"Order #4 · Tillroll"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["customer"],"tool":"payment.offer"}],"cause":"entry:1","event":{"actor":{"id":"payment.start","role":"tool"},"at":1798893441691,"call":1,"output":null,"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"P9ZKruxSapmZt3fwB-dWF1k4y7r94FD3v8NMF0qwJvY","seq":2,"state":"mlrWNHL91VrkieFpkU_V35cfQKX6O4rVJyFktcTC0Oo"}	Wq71Z8Z9j4EyZbwBTI1aCcJP36TiEun8l_9vwgZpAS4
payment:c2096adae756e3883738.1	3	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"offer":{"reference":"cs_live_6a7c679e58b2df166db8cf3e","url":"http://127.0.0.1:43621/checkout/cs_live_6a7c679e58b2df166db8cf3e"},"payment":"c2096adae756e3883738.1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":3,"origins":["customer","provider"],"tool":"payment.show"}],"cause":"entry:2","event":{"actor":{"id":"payment.offer","role":"tool"},"at":1798893441711,"call":2,"origin":"provider","output":{"reference":"cs_live_6a7c679e58b2df166db8cf3e","url":"http://127.0.0.1:43621/checkout/cs_live_6a7c679e58b2df166db8cf3e"},"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"Wq71Z8Z9j4EyZbwBTI1aCcJP36TiEun8l_9vwgZpAS4","seq":3,"state":"Hsf_Vs91dwV4FiquCylSreogE0DsCVX2DwSwUe3MMz8"}	dKFkxVlX4_JX_Ywtf3hOwKyDxwlGU4wxgzQy9zPUlx4
payment:c2096adae756e3883738.1	4	{"calls":[],"cause":"entry:3","event":{"actor":{"id":"payment.show","role":"tool"},"at":1798893441722,"call":3,"output":null,"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"dKFkxVlX4_JX_Ywtf3hOwKyDxwlGU4wxgzQy9zPUlx4","seq":4,"state":"nybXbgF1yU93ZuL7BH7CCTsd1X8LkW68QeOS51kVxmw"}	0yenzTXjyRdpLeKmk-b9CX0oar7ijjiRbgqrrP05tb8
call.cart.setItem:e0fb1c89-1f1a-429c-ac35-1ea46f1173a5	1	{"calls":[{"actor":{"id":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","role":"customer"},"args":{"customer":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","quantity":1,"variant":3},"decision":{"context":{},"effect":"allow","rule":"own-cart"},"id":1,"origins":["customer"],"tool":"cart.setItem"}],"cause":"request:72c42f20-2875-47fd-a2f6-b2e323ed2571","event":{"actor":{"id":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","role":"customer"},"at":1798893441794,"input":{"args":{"customer":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","quantity":1,"variant":3}},"origins":["customer"],"session":"call.cart.setItem:e0fb1c89-1f1a-429c-ac35-1ea46f1173a5","subject":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","type":"start"},"flow":"sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":null,"seq":1,"state":"lzSnUyrvNDpIPFKtNYNSyYdJTKvS85cIu11Mku2ePlk"}	jibC__KAXvmTOyic6jFfuXVSvWCwhFBNzYNjTOQX8Tg
call.cart.setItem:e0fb1c89-1f1a-429c-ac35-1ea46f1173a5	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"cart.setItem","role":"tool"},"at":1798893441796,"call":1,"output":null,"type":"result"},"flow":"sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"jibC__KAXvmTOyic6jFfuXVSvWCwhFBNzYNjTOQX8Tg","seq":2,"state":"JUsEnyxp3uwhmMP84mTstV-yFWBanwSj5P7Ve6iVT38"}	YYRLOWX4RheXd7NRO2Fqo-xSKk0Jr_wA6f8AtkDlLtc
order:7084bc8f3128a7f6037e	1	{"calls":[{"actor":{"id":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","role":"customer"},"args":{"customer":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","expectedTotal":50,"fulfilment":"digital","id":"7084bc8f3128a7f6037e","items":[],"method":"stars","offer":null,"slot":null},"decision":{"context":{},"effect":"allow","rule":"own-order"},"id":1,"origins":["customer"],"tool":"order.place"}],"cause":"request:64514b7d-f016-404e-b69a-6cb456bdd2da","event":{"actor":{"id":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","role":"customer"},"at":1798893441819,"input":{"customer":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","expectedTotal":50,"fulfilment":"digital","id":"7084bc8f3128a7f6037e","items":[],"method":"stars","offer":null,"slot":null},"origins":["customer"],"session":"order:7084bc8f3128a7f6037e","subject":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","type":"start"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":null,"seq":1,"state":"XDkq_91IYuwDXnDZ4VJQJPvquYyjCgiAq78rdV6JIxg"}	q4vMVO_xtsmsNO8ou2MeB7anzN1falQTcpDqf22ayfk
order:7084bc8f3128a7f6037e	2	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"method":"stars","order":"7084bc8f3128a7f6037e"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["customer"],"tool":"order.bill"}],"cause":"entry:1","event":{"actor":{"id":"order.place","role":"tool"},"at":1798893441862,"call":1,"output":1798895241831,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"q4vMVO_xtsmsNO8ou2MeB7anzN1falQTcpDqf22ayfk","seq":2,"state":"_DYvGiJBOQ-UH0RwTLH1yoNp3O67wnX5Y-NROQFt_Hk"}	f6thcw9W9KcmiDg-ugva-O0B2U00SXT8b8Q_0CQbTR0
payment:7084bc8f3128a7f6037e.1	1	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"payment":"7084bc8f3128a7f6037e.1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":1,"origins":["customer"],"tool":"payment.start"}],"cause":"entry:order:7084bc8f3128a7f6037e#2","event":{"actor":{"id":"order","role":"flow"},"at":1798893441875,"input":{"sale":{"amount":50,"currency":"XTR","description":"1 × Game","expiresAt":1798895241831,"language":"en","method":"stars","payment":"7084bc8f3128a7f6037e.1","since":1798893441863,"title":"Order #5 · Tillroll"}},"origins":["customer"],"session":"payment:7084bc8f3128a7f6037e.1","subject":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","type":"start"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":null,"seq":1,"state":"v__rp9JzqkACpXPt9qPA7dEY5mbeg6cOnz3T2jEmZXs"}	h7sjdN09xOm39DVnvrXn3Ma400ZNHN8Kibm3Cf0_V6M
payment:7084bc8f3128a7f6037e.1	2	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"amount":50,"currency":"XTR","description":"1 × Game","expiresAt":1798895241831,"language":"en","method":"stars","payment":"7084bc8f3128a7f6037e.1","since":1798893441863,"title":"Order #5 · Tillroll"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["customer"],"tool":"payment.offer"}],"cause":"entry:1","event":{"actor":{"id":"payment.start","role":"tool"},"at":1798893441878,"call":1,"output":null,"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"h7sjdN09xOm39DVnvrXn3Ma400ZNHN8Kibm3Cf0_V6M","seq":2,"state":"q2tQ5ASf_bbyhL_xFx624fqWPLndc_74TcnTjRXvef0"}	FWFn7UsqMOYju1KOs08Yd6OibFdhu77yFtcYrziLN-c
payment:7084bc8f3128a7f6037e.1	3	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"offer":{"reference":null,"url":"https://t.me/$f4uBLqwVt8flkyWqUsrnWyQg"},"payment":"7084bc8f3128a7f6037e.1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":3,"origins":["customer","provider"],"tool":"payment.show"}],"cause":"entry:2","event":{"actor":{"id":"payment.offer","role":"tool"},"at":1798893441912,"call":2,"origin":"provider","output":{"reference":null,"url":"https://t.me/$f4uBLqwVt8flkyWqUsrnWyQg"},"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"FWFn7UsqMOYju1KOs08Yd6OibFdhu77yFtcYrziLN-c","seq":3,"state":"b1kzkGKfryaTJYoABjUytKQ-fIHUXPQAAQz68EgeyE8"}	GlU7BvmkYSvr9J09hJUYB_vTjkxnYY5ioGi82xHHXAI
payment:7084bc8f3128a7f6037e.1	4	{"calls":[],"cause":"entry:3","event":{"actor":{"id":"payment.show","role":"tool"},"at":1798893441926,"call":3,"output":null,"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"GlU7BvmkYSvr9J09hJUYB_vTjkxnYY5ioGi82xHHXAI","seq":4,"state":"zzriokU8Tj87sfmRh7EqouSWaSVZeIhv_sV4rJ9vkw8"}	7GN8wkJtdNWOAoE2j0hLOOHIcM4hWsAmGBxRDDcCXKM
call.journal.seal:63f3c846-dcb9-4089-900f-3c54ad865b7a	1	{"calls":[{"actor":{"id":"operator","role":"owner"},"args":{},"decision":{"context":{},"effect":"allow","rule":"owners-seal"},"id":1,"origins":["staff"],"tool":"journal.seal"}],"cause":"command","event":{"actor":{"id":"operator","role":"owner"},"at":1798893450891,"input":{"args":{}},"origins":["staff"],"session":"call.journal.seal:63f3c846-dcb9-4089-900f-3c54ad865b7a","subject":"operator","type":"start"},"flow":"skn17DnANXnAPBUi_8BsBKEM2mcg5EjnJMhWMt25zuU","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":null,"seq":1,"state":"X7iqHJBHrstHEaGgquLpTZcjSDIphRgtXkd__Rp3ZYo"}	l_Fy0zIrCq7_2xNhvcvE6_27LZkQsjBM7MdaTDGbP2w
call.journal.seal:63f3c846-dcb9-4089-900f-3c54ad865b7a	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"journal.seal","role":"tool"},"at":1798893451481,"call":1,"output":{"at":1798893450942,"digest":"HrUruQeKOpAK8ewvrV10SpFV_hSSPzNoo8meuWkiCXw","number":1,"sessions":35},"type":"result"},"flow":"skn17DnANXnAPBUi_8BsBKEM2mcg5EjnJMhWMt25zuU","format":1,"policy":"FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU","previous":"l_Fy0zIrCq7_2xNhvcvE6_27LZkQsjBM7MdaTDGbP2w","seq":2,"state":"CUWFt-kMD6KuBO65TE2mi_GvnWpjNykt0kNxMvsDR20"}	5wc1faDQl4swNPMy47Z8Icvgd3IfWunL4jDziALGsgc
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
3	60151c1fdd1a22bbf7ced40f573d05f94e73bd75ad7f12608cc0fd25b4ba18d2	vault:85U2RC8jm_AkQBnMnV_t1Q	7084bc8f3128a7f6037e	f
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
42	138dad6f-79e9-4436-9daa-1b08a0a45748	f	1798893450942	0	{"key": "seal", "right": "own", "digest": "HrUruQeKOpAK8ewvrV10SpFV_hSSPzNoo8meuWkiCXw", "number": 1}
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
8b262d9dfa62263d5a8d	1	14dfb8d0-eaa4-421a-8738-1b61610bc0f6	confirmed	\N	pickup	stripe	USD	{"tax": 0, "lines": [{"tax": 0, "title": "Mug", "total": 1000, "detail": null, "extras": [], "product": 2, "taxRate": 0, "variant": 2, "discount": 0, "quantity": 1, "subtotal": 1000, "unitPrice": 1000}], "taxes": [{"net": 1000, "tax": 0, "rate": 0}], "total": 1000, "delivery": null, "discount": 0, "subtotal": 1000, "taxIncluded": true}	[1]	\N	\N	vault:5KEKtWH2BT2sfaRUTk-sbg	\N	\N	\N	\N	\N	\N	\N	f	1798893434083	1798895234083	1798893435945	\N	1798893435945	\N
579cd4225685e8819897	2	14dfb8d0-eaa4-421a-8738-1b61610bc0f6	confirmed	\N	pickup	stripe	USD	{"tax": 0, "lines": [{"tax": 0, "title": "Mug", "total": 1000, "detail": null, "extras": [], "product": 2, "taxRate": 0, "variant": 2, "discount": 0, "quantity": 1, "subtotal": 1000, "unitPrice": 1000}], "taxes": [{"net": 1000, "tax": 0, "rate": 0}], "total": 1000, "delivery": null, "discount": 0, "subtotal": 1000, "taxIncluded": true}	[1]	\N	\N	vault:5KEKtWH2BT2sfaRUTk-sbg	\N	\N	\N	\N	\N	\N	\N	f	1798893436563	1798895236563	1798893438403	\N	1798893438403	\N
11b363c191a77ad90bb2	3	14dfb8d0-eaa4-421a-8738-1b61610bc0f6	confirmed	\N	pickup	stripe	USD	{"tax": 0, "lines": [{"tax": 0, "title": "Mug", "total": 1000, "detail": null, "extras": [], "product": 2, "taxRate": 0, "variant": 2, "discount": 0, "quantity": 1, "subtotal": 1000, "unitPrice": 1000}], "taxes": [{"net": 1000, "tax": 0, "rate": 0}], "total": 1000, "delivery": null, "discount": 0, "subtotal": 1000, "taxIncluded": true}	[1]	\N	\N	vault:5KEKtWH2BT2sfaRUTk-sbg	\N	\N	\N	\N	\N	\N	\N	f	1798893438906	1798895238906	1798893440827	\N	1798893440827	\N
c2096adae756e3883738	4	14dfb8d0-eaa4-421a-8738-1b61610bc0f6	awaiting_payment	\N	pickup	stripe	USD	{"tax": 0, "lines": [{"tax": 0, "title": "Mug", "total": 1000, "detail": null, "extras": [], "product": 2, "taxRate": 0, "variant": 2, "discount": 0, "quantity": 1, "subtotal": 1000, "unitPrice": 1000}], "taxes": [{"net": 1000, "tax": 0, "rate": 0}], "total": 1000, "delivery": null, "discount": 0, "subtotal": 1000, "taxIncluded": true}	[1]	\N	\N	vault:5KEKtWH2BT2sfaRUTk-sbg	\N	\N	\N	\N	\N	\N	\N	f	1798893441606	1798895241606	\N	\N	\N	\N
7084bc8f3128a7f6037e	5	14dfb8d0-eaa4-421a-8738-1b61610bc0f6	awaiting_payment	\N	digital	stars	XTR	{"tax": 0, "lines": [{"tax": 0, "title": "Game", "total": 50, "detail": null, "extras": [], "product": 3, "taxRate": 0, "variant": 3, "discount": 0, "quantity": 1, "subtotal": 50, "unitPrice": 50}], "taxes": [{"net": 50, "tax": 0, "rate": 0}], "total": 50, "delivery": null, "discount": 0, "subtotal": 50, "taxIncluded": true}	[1]	\N	\N	vault:5KEKtWH2BT2sfaRUTk-sbg	\N	\N	\N	\N	\N	\N	\N	f	1798893441831	1798895241831	\N	\N	\N	\N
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
8b262d9dfa62263d5a8d.1	8b262d9dfa62263d5a8d	{"since": 1798893434120, "title": "Order #1 · Tillroll", "amount": 1000, "method": "stripe", "payment": "8b262d9dfa62263d5a8d.1", "currency": "USD", "language": "en", "expiresAt": 1798895234083, "description": "1 × Mug"}	f	paid	f	cs_live_d6f9cc0c6a881c636621a262	http://127.0.0.1:43621/checkout/cs_live_d6f9cc0c6a881c636621a262	\N	\N	\N
7084bc8f3128a7f6037e.1	7084bc8f3128a7f6037e	{"since": 1798893441863, "title": "Order #5 · Tillroll", "amount": 50, "method": "stars", "payment": "7084bc8f3128a7f6037e.1", "currency": "XTR", "language": "en", "expiresAt": 1798895241831, "description": "1 × Game"}	f	open	f	\N	https://t.me/$f4uBLqwVt8flkyWqUsrnWyQg	\N	\N	\N
579cd4225685e8819897.1	579cd4225685e8819897	{"since": 1798893436602, "title": "Order #2 · Tillroll", "amount": 1000, "method": "stripe", "payment": "579cd4225685e8819897.1", "currency": "USD", "language": "en", "expiresAt": 1798895236563, "description": "1 × Mug"}	f	paid	f	cs_live_23dd755667c82a5914b6ebb2	http://127.0.0.1:43621/checkout/cs_live_23dd755667c82a5914b6ebb2	\N	\N	\N
c2096adae756e3883738.1	c2096adae756e3883738	{"since": 1798893441663, "title": "Order #4 · Tillroll", "amount": 1000, "method": "stripe", "payment": "c2096adae756e3883738.1", "currency": "USD", "language": "en", "expiresAt": 1798895241606, "description": "1 × Mug"}	f	open	f	cs_live_6a7c679e58b2df166db8cf3e	http://127.0.0.1:43621/checkout/cs_live_6a7c679e58b2df166db8cf3e	\N	\N	1798893444721
11b363c191a77ad90bb2.1	11b363c191a77ad90bb2	{"since": 1798893438951, "title": "Order #3 · Tillroll", "amount": 1000, "method": "stripe", "payment": "11b363c191a77ad90bb2.1", "currency": "USD", "language": "en", "expiresAt": 1798895238906, "description": "1 × Mug"}	f	paid	f	cs_live_38f5a365526603c12c5e2bd7	http://127.0.0.1:43621/checkout/cs_live_38f5a365526603c12c5e2bd7	\N	\N	\N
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

COPY public.policies (hash, policy) FROM stdin;
5Q8r_C4tbLtR2jBEWfaMwpHPSlUqKp_J-7OJvwCpKF4	{"rules":[{"id":"shipped-flows","when":"actor.role == \\"flow\\" && actor.id in [\\"customer\\",\\"menus\\",\\"import\\",\\"payment\\",\\"refund\\",\\"order\\",\\"support\\",\\"broadcast\\",\\"flow_clock\\",\\"report\\",\\"reportSchedule\\",\\"assistant\\"]","effect":"allow"},{"id":"owners-change-settings","tools":["settings.change"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"owners-reword-texts","tools":["wording.change"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"owners-link-the-group","tools":["group.link","group.unlink"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"own-chat","tools":["customer:ask","customer:rename"],"when":"context.starter == actor.id","effect":"allow"},{"id":"own-account","tools":["customer.setLanguage","staff.join"],"when":"args.customer == actor.id","effect":"allow"},{"id":"owners-change-people","tools":["staff.invite","staff.revoke","staff.setRole"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"managers-block","tools":["customer.setBlocked"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"runtime-raises","tools":["attention.raise"],"when":"actor.role == \\"runtime\\"","effect":"allow"},{"id":"managers-settle","tools":["attention.settle","session:retry"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-give-up-payments","tools":["session:cancel"],"when":"actor.role in [\\"manager\\",\\"owner\\"] && context.flow == \\"payment\\"","effect":"allow"},{"id":"owners-seal","tools":["journal.seal"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"staff-mark-sold-out","tools":["catalog.setSoldOut"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-keep-the-catalog","tools":["catalog.save","catalog.remove","catalog.renameCategory","catalog.translateCategory","catalog.orderCategories","catalog.addKeys"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-import","tools":["import:revise","import:apply"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-cancel-imports","tools":["session:cancel"],"when":"context.flow == \\"import\\" && actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-keep-coupons","tools":["coupon.save","coupon.end"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"providers-report","tools":["stripe.lookUp","charge.record","charge.recordFees","dispute.record"],"when":"actor.role == \\"provider\\"","effect":"allow"},{"id":"staff-take-payment","tools":["charge.recordByHand"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-confirm-refunds","tools":["refund.confirm","charge.giveBack"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"staff-pause-the-shop","tools":["shop.pause"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"own-cart","tools":["cart.setItem","cart.choose"],"when":"args.customer == actor.id","effect":"allow"},{"id":"own-order","tools":["order.place"],"when":"args.customer == actor.id && args.fulfilment != \\"counter\\"","effect":"allow"},{"id":"staff-ring-up-sales","tools":["order.place"],"when":"args.customer == actor.id && actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"pay-own-order","tools":["order:pay"],"when":"context.starter == actor.id","effect":"allow"},{"id":"cancel-own-order-early","tools":["order:cancel"],"when":"context.starter == actor.id && context.state in [\\"awaiting_payment\\", \\"last_chance\\", \\"confirmed\\"]","effect":"allow"},{"id":"staff-fulfil","tools":["order:accept","order:ready","order:ship","order:done","order:cancel"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-refund","tools":["refund.request","refund.repeat"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"providers-report-refunds","tools":["refund.observe"],"when":"actor.role == \\"provider\\"","effect":"allow"},{"id":"owners-choose-the-currency","tools":["settings.setCurrency"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"runtime-reports-holds","tools":["approval.record"],"when":"actor.role == \\"runtime\\"","effect":"allow"},{"id":"those-asked-answer","tools":["session:answer"],"when":"has(context.answerers) && actor.id in context.answerers","effect":"allow"},{"id":"askers-withdraw","tools":["session:answer"],"when":"!args.approve && context.requester == actor.id","effect":"allow"},{"id":"owners-set-the-policy","tools":["policy.save"],"when":"actor.role in [\\"owner\\"] && !(\\"model\\" in origins)","effect":"allow"},{"id":"write-in-own-conversation","tools":["support:write"],"when":"context.starter == actor.id","effect":"allow"},{"id":"staff-answer","tools":["support:reply","support:close"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-broadcast","tools":["broadcast.open","broadcast:cancel"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"own-subscription","tools":["broadcast.subscribe"],"when":"args.customer == actor.id","effect":"allow"},{"id":"refunds-get-documents","tools":["document.followRefund"],"when":"actor.role == \\"flow\\"","effect":"allow"},{"id":"owners-keep-flows","tools":["flow.add","flow.review","flow.switch","flow.remove"],"when":"actor.role in [\\"owner\\"] && !(\\"model\\" in origins)","effect":"allow"},{"id":"own-flows-keep-count","tools":["flow.noteProblem","flow.readAnswer"],"when":"actor.role == \\"own_flow\\"","effect":"allow"},{"id":"flows-check-their-starter","tools":["flow.admit"],"when":"true","effect":"allow"},{"id":"people-answer-flows","tools":["flow.answer"],"when":"actor.role in [\\"customer\\",\\"staff\\",\\"manager\\",\\"accountant\\",\\"owner\\"]","effect":"allow"},{"id":"bookkeepers-make-reports","tools":["report.open"],"when":"args.person == actor.id && actor.role in [\\"manager\\",\\"accountant\\",\\"owner\\"]","effect":"allow"},{"id":"staff-close-the-day","tools":["report.open"],"when":"args.person == actor.id && args.wanted.kind == \\"close\\" && context.recent && actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"staff-discard-own-reports","tools":["report.discard"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"accountant\\",\\"owner\\"]","effect":"allow"},{"id":"bookkeepers-schedule-reports","tools":["report.schedule"],"when":"actor.role in [\\"manager\\",\\"accountant\\",\\"owner\\"]","effect":"allow"},{"id":"own-assistant","tools":["assistant.open"],"when":"args.person == actor.id && !(\\"model\\" in origins)","effect":"allow"},{"id":"answers-resume-the-assistant","tools":["assistant.resume"],"when":"actor.role == \\"flow\\" && actor.id == \\"call.approval.record\\"","effect":"allow"},{"id":"staff-keep-tokens","tools":["token.make","token.revoke"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"accountant\\",\\"owner\\"] && !(\\"model\\" in origins)","effect":"allow"},{"id":"owners-move-accounts","tools":["accounts.move"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"own-erasure","tools":["privacy.erase","privacy.withdraw"],"when":"args.customer == actor.id","effect":"allow"},{"id":"owners-erase","tools":["privacy.erase","privacy.withdraw","privacy.resume"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"owners-hear-of-backups","tools":["backups.report"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"owners-review-a-restore","tools":["restore.begin","restore.noteSearch","restore.confirm","restore.emptyPools","restore.dropSends","restore.finish"],"when":"actor.role in [\\"owner\\"] && !(\\"model\\" in origins)","effect":"allow"},{"id":"people-confirm-model-values","except":["customer.read","cart.read","order.read","product.read","assistant.think","assistant.check","model.choose","model.extract","model.write"],"when":"\\"model\\" in origins","effect":"confirm"},{"id":"models-never-answer","tools":["session:answer"],"when":"\\"model\\" in origins","effect":"deny"}]}
FkJo_j108nYCAUfCSrCAd01rh9HEOF8OEMAxxUyUvkU	{"rules":[{"id":"shipped-flows","when":"actor.role == \\"flow\\" && actor.id in [\\"customer\\",\\"menus\\",\\"import\\",\\"payment\\",\\"refund\\",\\"order\\",\\"support\\",\\"broadcast\\",\\"flow_clock\\",\\"report\\",\\"reportSchedule\\",\\"assistant\\"]","effect":"allow"},{"id":"owners-change-settings","tools":["settings.change"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"owners-reword-texts","tools":["wording.change"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"owners-link-the-group","tools":["group.link","group.unlink"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"own-chat","tools":["customer:ask","customer:rename"],"when":"context.starter == actor.id","effect":"allow"},{"id":"own-account","tools":["customer.setLanguage","staff.join"],"when":"args.customer == actor.id","effect":"allow"},{"id":"owners-change-people","tools":["staff.invite","staff.revoke","staff.setRole"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"managers-block","tools":["customer.setBlocked"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"runtime-raises","tools":["attention.raise"],"when":"actor.role == \\"runtime\\"","effect":"allow"},{"id":"managers-settle","tools":["attention.settle","session:retry"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-give-up-payments","tools":["session:cancel"],"when":"actor.role in [\\"manager\\",\\"owner\\"] && context.flow == \\"payment\\"","effect":"allow"},{"id":"owners-seal","tools":["journal.seal"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"staff-mark-sold-out","tools":["catalog.setSoldOut"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-keep-the-catalog","tools":["catalog.save","catalog.remove","catalog.renameCategory","catalog.translateCategory","catalog.orderCategories","catalog.addKeys"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-import","tools":["import:revise","import:apply"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-cancel-imports","tools":["session:cancel"],"when":"context.flow == \\"import\\" && actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-keep-coupons","tools":["coupon.save","coupon.end"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"providers-report","tools":["stripe.lookUp","charge.record","charge.recordFees","dispute.record"],"when":"actor.role == \\"provider\\"","effect":"allow"},{"id":"staff-take-payment","tools":["charge.recordByHand"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-confirm-refunds","tools":["refund.confirm","charge.giveBack"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"staff-pause-the-shop","tools":["shop.pause"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"own-cart","tools":["cart.setItem","cart.choose"],"when":"args.customer == actor.id","effect":"allow"},{"id":"own-order","tools":["order.place"],"when":"args.customer == actor.id && args.fulfilment != \\"counter\\"","effect":"allow"},{"id":"staff-ring-up-sales","tools":["order.place"],"when":"args.customer == actor.id && actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"pay-own-order","tools":["order:pay"],"when":"context.starter == actor.id","effect":"allow"},{"id":"cancel-own-order-early","tools":["order:cancel"],"when":"context.starter == actor.id && context.state in [\\"awaiting_payment\\", \\"last_chance\\", \\"confirmed\\"]","effect":"allow"},{"id":"staff-fulfil","tools":["order:accept","order:ready","order:ship","order:done","order:cancel"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-refund","tools":["refund.request","refund.repeat"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"providers-report-refunds","tools":["refund.observe"],"when":"actor.role == \\"provider\\"","effect":"allow"},{"id":"owners-choose-the-currency","tools":["settings.setCurrency"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"runtime-reports-holds","tools":["approval.record"],"when":"actor.role == \\"runtime\\"","effect":"allow"},{"id":"those-asked-answer","tools":["session:answer"],"when":"has(context.answerers) && actor.id in context.answerers","effect":"allow"},{"id":"askers-withdraw","tools":["session:answer"],"when":"!args.approve && context.requester == actor.id","effect":"allow"},{"id":"owners-set-the-policy","tools":["policy.save"],"when":"actor.role in [\\"owner\\"] && !(\\"model\\" in origins)","effect":"allow"},{"id":"write-in-own-conversation","tools":["support:write"],"when":"context.starter == actor.id","effect":"allow"},{"id":"staff-answer","tools":["support:reply","support:close"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-broadcast","tools":["broadcast.open","broadcast:cancel"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"own-subscription","tools":["broadcast.subscribe"],"when":"args.customer == actor.id","effect":"allow"},{"id":"refunds-get-documents","tools":["document.followRefund"],"when":"actor.role == \\"flow\\"","effect":"allow"},{"id":"owners-keep-flows","tools":["flow.add","flow.review","flow.switch","flow.remove"],"when":"actor.role in [\\"owner\\"] && !(\\"model\\" in origins)","effect":"allow"},{"id":"own-flows-keep-count","tools":["flow.noteProblem","flow.readAnswer"],"when":"actor.role == \\"own_flow\\"","effect":"allow"},{"id":"flows-check-their-starter","tools":["flow.admit"],"when":"true","effect":"allow"},{"id":"people-answer-flows","tools":["flow.answer"],"when":"actor.role in [\\"customer\\",\\"staff\\",\\"manager\\",\\"accountant\\",\\"owner\\"]","effect":"allow"},{"id":"bookkeepers-make-reports","tools":["report.open"],"when":"args.person == actor.id && actor.role in [\\"manager\\",\\"accountant\\",\\"owner\\"]","effect":"allow"},{"id":"staff-close-the-day","tools":["report.open"],"when":"args.person == actor.id && args.wanted.kind == \\"close\\" && context.recent && actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"staff-discard-own-reports","tools":["report.discard"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"accountant\\",\\"owner\\"]","effect":"allow"},{"id":"bookkeepers-schedule-reports","tools":["report.schedule"],"when":"actor.role in [\\"manager\\",\\"accountant\\",\\"owner\\"]","effect":"allow"},{"id":"own-assistant","tools":["assistant.open"],"when":"args.person == actor.id && !(\\"model\\" in origins)","effect":"allow"},{"id":"answers-resume-the-assistant","tools":["assistant.resume"],"when":"actor.role == \\"flow\\" && actor.id == \\"call.approval.record\\"","effect":"allow"},{"id":"staff-keep-tokens","tools":["token.make","token.revoke"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"accountant\\",\\"owner\\"] && !(\\"model\\" in origins)","effect":"allow"},{"id":"owners-move-accounts","tools":["accounts.move"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"own-erasure","tools":["privacy.erase","privacy.withdraw"],"when":"args.customer == actor.id","effect":"allow"},{"id":"owners-erase","tools":["privacy.erase","privacy.withdraw","privacy.resume"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"owners-hear-of-backups","tools":["backups.report"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"owners-review-a-restore","tools":["restore.begin","restore.noteSearch","restore.confirm","restore.emptyPools","restore.dropSends","restore.finish"],"when":"actor.role in [\\"owner\\"] && !(\\"model\\" in origins)","effect":"allow"},{"id":"people-confirm-model-values","except":["customer.read","cart.read","order.read","product.read","assistant.think","assistant.check","model.choose","model.extract","model.write"],"when":"\\"model\\" in origins","effect":"confirm"},{"id":"models-never-answer","tools":["session:answer"],"when":"\\"model\\" in origins","effect":"deny"},{"tools":["refund.request","refund.repeat","refund.confirm"],"roles":["staff"],"when":"true","id":"no-refunds-by-staff","effect":"deny"},{"tools":["refund.request","refund.repeat","refund.confirm"],"roles":["manager"],"when":"true","id":"refunds-by-manager","effect":"allow"},{"id":"second-person-for-refunds","tools":["refund.request","refund.repeat","refund.confirm"],"roles":["customer","staff","manager","accountant","owner"],"when":"context.total > (context.currency == \\"USD\\" ? 500 : 0)","effect":"approve"}]}
\.


--
-- Data for Name: policy_versions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.policy_versions (version, policy, author, created_at) FROM stdin;
1	{"refunds":{"roles":["manager"],"limits":{},"approveAbove":{"USD":500}},"secondPerson":[],"rules":[],"trustModel":[]}	138dad6f-79e9-4436-9daa-1b08a0a45748	1798893433092
\.


--
-- Data for Name: product_sums; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.product_sums (span, day, series, currency, product_id, sold, sales, returned, refunds) FROM stdin;
day	2027-01-02	R	USD	2	3	3000	0	0
month	2027-01-01	R	USD	2	3	3000	0	0
day	2027-01-02	C	USD	2	0	0	0	300
month	2027-01-01	C	USD	2	0	0	0	300
\.


--
-- Data for Name: products; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.products (id, handle, title, description, category, hidden, options, pictures, tax_rate, extras, translations, search, saves, removed) FROM stdin;
2	194af3e3-6d8b-4960-b140-aa0420894021	Mug		\N	f	[]	[]	\N	[]	{}	=mug mug <gum |  |  	0	f
3	df7d4f70-736d-4a53-aa68-13d0b99bb6ca	Game		\N	f	[]	[]	\N	[]	{}	=game game <emag |  |  	0	f
\.


--
-- Data for Name: refunds; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.refunds (id, order_id, charge_id, amount, priced, status, by_hand, reference, reason, created_at) FROM stdin;
579cd4225685e8819897.r1	579cd4225685e8819897	stripe:pi_99fabc10b431a40fe7332c2c	300	{"tax": 0, "lines": [{"tax": 0, "index": 0, "total": 300, "quantity": 0}], "taxes": [{"net": 300, "tax": 0, "rate": 0}], "total": 300, "delivery": null}	succeeded	f	re_1b25f0464c1e2e60c432e7a3	vault:_0gp0JrRI2WF32vKc_CZnw	1798893441069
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
2027-01-02	R	USD	stripe	3	3	3000	0	0	0	3000	0	0
2027-01-02	C	USD	stripe	1	0	0	0	0	0	0	300	0
\.


--
-- Data for Name: sealed_heads; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.sealed_heads (seal, bucket, session, seq, head) FROM stdin;
1	119	call.staff.invite:9d6019a1-7027-4e19-a93f-6187fe5035c0	2	kE7hI03FoB4DHKINIj4T3hhW9hbGeW6p4JuUm--IvLI
1	94	call.staff.join:f1a752e6-70bd-4724-937e-988d636aac7f	2	kEI192LxjGF_qCJ5MDkTrKORSgApBTnl_6_Re7MjN_o
1	204	customer:138dad6f-79e9-4436-9daa-1b08a0a45748	4	MA3eUi7di-DabBK7iamOlZajZD7bbHT252b9hFgXBVI
1	39	call.settings.setCurrency:f2a13908-3ae4-4be2-bc90-004abd13bc56	2	ozsJB2EXtzQRBfFw-DpRj-9HGyvB8OTHdn-ghGNuwLc
1	247	call.policy.save:6f492c35-652f-4ea5-83e2-f8f2f6a68ac8	2	0rFUJZhwwpfrtjhYVEX38xIlm729zWkajPCSeRFZV-Y
1	149	call.catalog.save:e69a4f747975439bda9a	2	KbVjMwu2xQXJEbVYbWXDWyNngcxMW5wEqaPFDMCqHZY
1	24	call.catalog.save:9bbeed15637c4bc90eab	2	YhA1SYUCom6Wbr3xBBsj2hvCxFWnDqcbjO7EY-xiOqc
1	55	call.catalog.addKeys:79762bde-774a-48fe-b0b3-6c8b8b19351c	2	aCIr4GbYqQJ0180_IDXptau8V5WOyGaSMQs_SqbfPus
1	67	customer:14dfb8d0-eaa4-421a-8738-1b61610bc0f6	2	9Kq0Wsd-1YLztg4M8C10Qz_R-yRg0rtKOnaqXMnwDRw
1	107	call.staff.invite:a605aa26-b843-4bb7-8e05-7874a7ce3034	2	Qo0WgU1a6cKIixJxYoWxP3wiN3W4PJQMXEM7hoCY7jA
1	69	call.staff.join:562212fe-d8b8-4e04-85cf-79b9ae5104d4	2	rJ-y8fTpiwM8FQnnVVBXpEcXOzDgaYAObXBuM3Z2Z_4
1	72	customer:a4532b3f-b319-41cb-9b0d-95b8ff133c1b	2	J5uTvMxUCOogRQ_9RLm29Qgn5u9fzvde-c53LpPGTMw
1	116	call.cart.setItem:eafd72fd-e2eb-40b0-974f-27fab77c724a	2	QWHnevp1VCBoFA2BQaCJntUnvNDpE1kaOIMJ6UAX9sg
1	66	call.cart.setItem:c1d30ad5-3d5d-454e-b88c-0f9c2dc26a25	2	GhVL583StxFys3myjrKMlt_vxeDYkBwfFDx6ywYhWz4
1	179	call.charge.record:a84312f4bee5793ce29fee4cb8a7b7f2	2	mG1bWhMW9UVfgjy9U3zVfNd_9myglhkTRSo2UCo-dtY
1	124	payment:8b262d9dfa62263d5a8d.1	5	wXlCOawSNc4iGpAUas1c4kBlaHx3-fHn-Olk6YDVjpw
1	143	order:8b262d9dfa62263d5a8d	6	b8DknpsuJmbz5SPtGIc9kCRAFlV9vuIzn23dEXncWFY
1	71	call.charge.record:64cde1a75aade81b67aba37db623ee0b	2	hlxnAFl3CgH0S9aNHmKkwTsKDbKs960ienq4xXDir6s
1	57	payment:579cd4225685e8819897.1	5	kqXazj_9KsSI3Dd-k8eh0ECJJ981NKJL-CaqKRx-b0E
1	30	order:579cd4225685e8819897	6	HNNyyLMFBYhWGQoT5gKW5LNafge4TouKDdG_DohIw2U
1	48	call.cart.setItem:5e0faecd-8e3f-4189-8813-2ecf3f3d77ad	2	USfd3fBe-WzUlQfTBmQyTJotg89P8QA_8V-IwlNzrP4
1	87	call.charge.record:fb5d8ec594e8eb7eeded1874b6ea23cf	2	5Bc8Sam--S5e1Xkt7dgjI3KEviTnPoGFc-2glcsNOa4
1	42	payment:11b363c191a77ad90bb2.1	5	uzYevzUhNG9MVwwo8QbJBbq2CD3Kn8j4_h54vgwCl9Y
1	58	order:11b363c191a77ad90bb2	6	f9HYwLGQl3Wril7Ym6kdY6xkIQb9yaxdtwR0Pmf24bI
1	127	call.refund.request:579cd4225685e8819897.02956cd3eee3f4cd0b5b	2	j_Shd3R53KuBeusaYCQ7IcK4PxEz2KLGbgEz4uWXu8k
1	10	refund:579cd4225685e8819897.r1	3	2BSu991WDQvAKixXIXKj-sXYzIknJu9xa6xaOJXF8jY
1	46	call.document.followRefund:579cd4225685e8819897.r1.succeeded	2	0phfqpFph_myWSiIkTDG4MarUYdJ_v9EVSIeY234pHk
1	156	call.refund.request:11b363c191a77ad90bb2.cea42a22ca27a26735b6	2	eTQzqPUwN0Ftes2M3YJ8inWXVeEasKOG-RlGjJhd8G8
1	169	call.approval.record:QJmtq8BFvdy82uA-pcaO4ZnDY_A1kZ6Z-g0coEGhjj4.held	2	iyI0SUW5kkCth6S8mHSerovP_bukAi0dSS0IMu2bLEU
1	5	call.cart.setItem:d6b1c9e3-7d47-4d6a-8bd6-e1b7a86af257	2	rKq2fj0sMkvtlUCGX0dxjB1xDRVjAr9TVOU45xTeWGI
1	65	order:c2096adae756e3883738	3	Ey97T-bK3IRMuYeyfKAnRHQDPxHkZJ2RhXvxiCdBzDc
1	184	payment:c2096adae756e3883738.1	4	0yenzTXjyRdpLeKmk-b9CX0oar7ijjiRbgqrrP05tb8
1	72	call.cart.setItem:e0fb1c89-1f1a-429c-ac35-1ea46f1173a5	2	YYRLOWX4RheXd7NRO2Fqo-xSKk0Jr_wA6f8AtkDlLtc
1	157	order:7084bc8f3128a7f6037e	3	DGp2X8GW3e2wnFRKXM76NgvCNLwIW-SWGMzxY7ZEUvU
1	25	payment:7084bc8f3128a7f6037e.1	4	7GN8wkJtdNWOAoE2j0hLOOHIcM4hWsAmGBxRDDcCXKM
\.


--
-- Data for Name: seals; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.seals (number, statement, signature) FROM stdin;
1	{"format":1,"number":1,"previous":null,"at":1798893450942,"sessions":35,"roots":{"5":"G0YGR_fx3dkprnEG8juTY695lCptrfGQvdliXYW-pFI","10":"qiUA8PJNW8xGlxfZuiNxUWcfUYP6bpkf1MC10E68r0A","24":"zb8LmN9hLscXfczI8HuYCcCYBx3m1_HD0cF1PqHpD9I","25":"M2orBKlhzR-4sO98LHa-CHI5O_C3o6irrmyMhl2AcSQ","30":"MLGwXQdAMF83zdc0AxFw6UCJVSSrBzsZ0kn-6QoM1Vo","39":"UhMrjjlM-HmMbouUDU4CqrPMfnVk5Qq4qLcth_wX3R0","42":"v26NuDo32DRy0_tEjGLkYH4IC4X79u3tz9xe881VY2c","46":"tyjBNyw6Ycj5dScWl9-6uytEy9Bwb4NAZXAesNsYpo8","48":"hH4DXgdvmmqSsVblDgDBvlw93HlzXxY4_I42-u7PKII","55":"PAaHnzB2exjrWNTiuiTE0W9iLpqnQYUR2LbgCU2WytQ","57":"9DLOobq2-VMJPxq4tfknTEHttSP_WDRnaIN85Mftssg","58":"RNdP9jBtydI9XAvbRMtpSfxlob9hOSKcT7kCRlsGuMU","65":"TisRiDn9czMxVnnbncNS21yM4sLp2YUywukT9VOYD7g","66":"7UsT4FwEBrynt6gLksNiQz77KVEbHQtxkW4fWw4e85s","67":"0_IsbRjHy5zWJ4bFYSEB3bxI3dW1Llaa94p2h7VSUHo","69":"3g-K5kjqWMwDq5eeOEBZtqud54BLAreyYHZAcOiS_tc","71":"nLoB_QwFhEtjGclHRjs0eHsSwCmwU4Gljzgu4-x2U50","72":"0HwL255v3OjJ60iIvg1DLDhDxAtAgLV7WGbZFsGJ0ZQ","87":"j8foC9WgzmWysV9R_EqkTem1GwH6bq3Y65fwza5vgxk","94":"9HiIYQhjIa3nBI_mOAo7uTVMNuisSYj9ZcbpoX5L500","107":"00rDmnI9J5ZjGuEi7b7WR68heSmm8EYRxLH5WQ4VoPg","116":"VZL3MDA7lOPdvOxYobk38CRlL4eEuef28SEgEvx537I","119":"_9sw4rwHFZIdqVE5d3yxXb90Iqn6U31D3mAfVj5lcLA","124":"gmNmxn8_SAco6TkKt0a4jTY706_AJ5yKTNlxa-DSxjU","127":"K0esR-Ic1-5rmlM3ZvKaB3BHxT4FSG_wcdOU_xtSqE0","143":"tqNyDS301KXnflWZZWjAOdM0AXT5dkcsqPS6IAyx1NQ","149":"gzpCxM8a_WSL1-IOqdjPERAw2OPDNEQS9iLge_y9ZwI","156":"vzKUiMrefr7u93oCNpoSvgWWjSKQ_pSvbEt6kLyWrJM","157":"G2n2CU3opE4vWWI2fXrFtPQ9ulXPzJN0gAotXLDzFdU","169":"yNRYKJ9z2nnzd-bmqNxCi397JLR8N60cFIWO3_gDH8M","179":"xegkRSYy7bF3QpshzG5eadkuE5T82u6j2150Q-LRYuU","184":"CKgbRUmps2WO7DTh8UaedMfanloaE-PFQEay0aFDvhE","204":"Gg3PZ4iuB_Xtsml_n3ySAqMNYU0OuxFOdDN2zge0HVM","247":"1COYRpMw9zd_U7jB4SYUl4qvYt5IVgsz7nabzpi1lug"}}	Tk7tERHEkatDkBAhH8D-cLKF-hiKIg-kd_1iav5QjAvnEdija-WYuJNjS3fkxL0lLjy_NcrbBtyF1gFyzoVMDg
\.


--
-- Data for Name: seen_updates; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.seen_updates (id, seen_at) FROM stdin;
226661473	1798893431642
226661474	1798893433604
226661475	1798893433624
\.


--
-- Data for Name: sessions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.sessions (id, flow, seq, head, status, state, due_at, lease_until, started_at) FROM stdin;
call.staff.invite:9d6019a1-7027-4e19-a93f-6187fe5035c0	wHXTMCRIRVEZgq9quRzSo-r9pTszYvPHfD26KuYXOME	2	kE7hI03FoB4DHKINIj4T3hhW9hbGeW6p4JuUm--IvLI	ended	{"at":"done","calls":[],"data":{"args":{"hash":"f1dcb68b523bc1aade1c81281898ca9c5a3f37cb7b4f6abb494bdc2aad240306","role":"owner"},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["staff"],"result":["staff"]},"outcome":"done","session":"call.staff.invite:9d6019a1-7027-4e19-a93f-6187fe5035c0","starter":{"id":"operator","role":"owner"},"steps":1,"subject":"operator","undo":[]}	\N	0	1798893431504
call.staff.join:f1a752e6-70bd-4724-937e-988d636aac7f	fc27NBqu-bgur8NiWWbHTVtmm6qjIRQVv1nidJN7H7o	2	kEI192LxjGF_qCJ5MDkTrKORSgApBTnl_6_Re7MjN_o	ended	{"at":"done","calls":[],"data":{"args":{"customer":"138dad6f-79e9-4436-9daa-1b08a0a45748","hash":"f1dcb68b523bc1aade1c81281898ca9c5a3f37cb7b4f6abb494bdc2aad240306"},"result":{"role":"owner"}},"early":[],"entered":false,"lastCall":1,"origins":{"args":["customer"],"result":["customer"]},"outcome":"done","session":"call.staff.join:f1a752e6-70bd-4724-937e-988d636aac7f","starter":{"id":"138dad6f-79e9-4436-9daa-1b08a0a45748","role":"customer"},"steps":1,"subject":"138dad6f-79e9-4436-9daa-1b08a0a45748","undo":[]}	\N	0	1798893432630
customer:138dad6f-79e9-4436-9daa-1b08a0a45748	HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w	4	MA3eUi7di-DabBK7iamOlZajZD7bbHT252b9hFgXBVI	waiting	{"at":"idle","calls":[],"data":{"id":"138dad6f-79e9-4436-9daa-1b08a0a45748","language":"en","name":"vault:vpZnpSKKyNW3EacXK875iQ","question":"setup:name","telegram":"vault:pSXlgNOKBaobJ6BqyhPdQA"},"early":[],"entered":true,"lastCall":2,"origins":{"id":["customer"],"language":["customer"],"name":["customer"],"question":["staff"],"telegram":["customer"]},"session":"customer:138dad6f-79e9-4436-9daa-1b08a0a45748","starter":{"id":"138dad6f-79e9-4436-9daa-1b08a0a45748","role":"customer"},"steps":2,"subject":"138dad6f-79e9-4436-9daa-1b08a0a45748","undo":[]}	\N	0	1798893432322
call.settings.setCurrency:f2a13908-3ae4-4be2-bc90-004abd13bc56	kLFyP9TUqsVlwDp3IbVst45g0aSr3ea3kO02v3bnBEI	2	ozsJB2EXtzQRBfFw-DpRj-9HGyvB8OTHdn-ghGNuwLc	ended	{"at":"done","calls":[],"data":{"args":{"currency":"USD"},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["staff"],"result":["staff"]},"outcome":"done","session":"call.settings.setCurrency:f2a13908-3ae4-4be2-bc90-004abd13bc56","starter":{"id":"138dad6f-79e9-4436-9daa-1b08a0a45748","role":"owner"},"steps":1,"subject":"138dad6f-79e9-4436-9daa-1b08a0a45748","undo":[]}	\N	0	1798893432843
call.policy.save:6f492c35-652f-4ea5-83e2-f8f2f6a68ac8	cjkDInackIQKdRLARrsMWES1vkSluNOZ9suvn1PN9HM	2	0rFUJZhwwpfrtjhYVEX38xIlm729zWkajPCSeRFZV-Y	ended	{"at":"done","calls":[],"data":{"args":{"policy":{"refunds":{"approveAbove":{"USD":500},"limits":{},"roles":["manager"]},"rules":[],"secondPerson":[],"trustModel":[]}},"result":{"version":1}},"early":[],"entered":false,"lastCall":1,"origins":{"args":["staff"],"result":["staff"]},"outcome":"done","session":"call.policy.save:6f492c35-652f-4ea5-83e2-f8f2f6a68ac8","starter":{"id":"138dad6f-79e9-4436-9daa-1b08a0a45748","role":"owner"},"steps":1,"subject":"138dad6f-79e9-4436-9daa-1b08a0a45748","undo":[]}	\N	0	1798893433081
call.catalog.save:e69a4f747975439bda9a	sjrSxi_AfuUiTwWs7kd4SPTgTrN8HfEPF1Xo8B9kEGc	2	KbVjMwu2xQXJEbVYbWXDWyNngcxMW5wEqaPFDMCqHZY	ended	{"at":"done","calls":[],"data":{"args":{"product":{"category":null,"description":"","extras":[],"hidden":false,"options":[],"pictures":[],"taxRate":null,"title":"Mug","variants":[{"compareAt":null,"digital":null,"oversell":false,"picture":null,"price":1000,"sku":null,"stock":10,"values":[]}]}},"result":{"id":2,"variants":[2]}},"early":[],"entered":false,"lastCall":1,"origins":{"args":["staff"],"result":["staff"]},"outcome":"done","session":"call.catalog.save:e69a4f747975439bda9a","starter":{"id":"138dad6f-79e9-4436-9daa-1b08a0a45748","role":"owner"},"steps":1,"subject":"shop","undo":[]}	\N	0	1798893433187
call.catalog.save:9bbeed15637c4bc90eab	sjrSxi_AfuUiTwWs7kd4SPTgTrN8HfEPF1Xo8B9kEGc	2	YhA1SYUCom6Wbr3xBBsj2hvCxFWnDqcbjO7EY-xiOqc	ended	{"at":"done","calls":[],"data":{"args":{"product":{"category":null,"description":"","extras":[],"hidden":false,"options":[],"pictures":[],"taxRate":null,"title":"Game","variants":[{"compareAt":null,"digital":{"stars":50,"type":"key"},"oversell":false,"picture":null,"price":1000,"sku":null,"stock":null,"values":[]}]}},"result":{"id":3,"variants":[3]}},"early":[],"entered":false,"lastCall":1,"origins":{"args":["staff"],"result":["staff"]},"outcome":"done","session":"call.catalog.save:9bbeed15637c4bc90eab","starter":{"id":"138dad6f-79e9-4436-9daa-1b08a0a45748","role":"owner"},"steps":1,"subject":"shop","undo":[]}	\N	0	1798893433372
call.catalog.addKeys:79762bde-774a-48fe-b0b3-6c8b8b19351c	w55LDKD_k8WSSXccRF-ir2rLm9gG9mytJmrBULMFYmU	2	aCIr4GbYqQJ0180_IDXptau8V5WOyGaSMQs_SqbfPus	ended	{"at":"done","calls":[],"data":{"args":{"keys":"vault:alKQUN4gJE2as8kIYqtikw","variant":3},"result":{"added":1}},"early":[],"entered":false,"lastCall":1,"origins":{"args":["staff"],"result":["staff"]},"outcome":"done","session":"call.catalog.addKeys:79762bde-774a-48fe-b0b3-6c8b8b19351c","starter":{"id":"138dad6f-79e9-4436-9daa-1b08a0a45748","role":"owner"},"steps":1,"subject":"shop","undo":[]}	\N	0	1798893433432
customer:14dfb8d0-eaa4-421a-8738-1b61610bc0f6	HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w	2	9Kq0Wsd-1YLztg4M8C10Qz_R-yRg0rtKOnaqXMnwDRw	waiting	{"at":"idle","calls":[],"data":{"id":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","language":"en","name":"vault:5KEKtWH2BT2sfaRUTk-sbg","telegram":"vault:PvpuFJQLEInGfOY6Lx6faw"},"early":[],"entered":true,"lastCall":1,"origins":{"id":["customer"],"language":["customer"],"name":["customer"],"telegram":["customer"]},"session":"customer:14dfb8d0-eaa4-421a-8738-1b61610bc0f6","starter":{"id":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","role":"customer"},"steps":2,"subject":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","undo":[]}	\N	0	1798893433644
call.staff.invite:a605aa26-b843-4bb7-8e05-7874a7ce3034	wHXTMCRIRVEZgq9quRzSo-r9pTszYvPHfD26KuYXOME	2	Qo0WgU1a6cKIixJxYoWxP3wiN3W4PJQMXEM7hoCY7jA	ended	{"at":"done","calls":[],"data":{"args":{"hash":"699669bafb13abe30588f3a51413a641975d7b15bd780519561d9e3736ed2f32","role":"manager"},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["staff"],"result":["staff"]},"outcome":"done","session":"call.staff.invite:a605aa26-b843-4bb7-8e05-7874a7ce3034","starter":{"id":"138dad6f-79e9-4436-9daa-1b08a0a45748","role":"owner"},"steps":1,"subject":"138dad6f-79e9-4436-9daa-1b08a0a45748","undo":[]}	\N	0	1798893433763
call.staff.join:562212fe-d8b8-4e04-85cf-79b9ae5104d4	fc27NBqu-bgur8NiWWbHTVtmm6qjIRQVv1nidJN7H7o	2	rJ-y8fTpiwM8FQnnVVBXpEcXOzDgaYAObXBuM3Z2Z_4	ended	{"at":"done","calls":[],"data":{"args":{"customer":"a4532b3f-b319-41cb-9b0d-95b8ff133c1b","hash":"699669bafb13abe30588f3a51413a641975d7b15bd780519561d9e3736ed2f32"},"result":{"role":"manager"}},"early":[],"entered":false,"lastCall":1,"origins":{"args":["customer"],"result":["customer"]},"outcome":"done","session":"call.staff.join:562212fe-d8b8-4e04-85cf-79b9ae5104d4","starter":{"id":"a4532b3f-b319-41cb-9b0d-95b8ff133c1b","role":"customer"},"steps":1,"subject":"a4532b3f-b319-41cb-9b0d-95b8ff133c1b","undo":[]}	\N	0	1798893433804
customer:a4532b3f-b319-41cb-9b0d-95b8ff133c1b	HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w	2	J5uTvMxUCOogRQ_9RLm29Qgn5u9fzvde-c53LpPGTMw	waiting	{"at":"idle","calls":[],"data":{"id":"a4532b3f-b319-41cb-9b0d-95b8ff133c1b","language":"ru","name":"vault:f_pyqnEBvB9SR89-BwEFKQ","telegram":"vault:-h6C9ME8mJN2ovtCgb-BwA"},"early":[],"entered":true,"lastCall":1,"origins":{"id":["customer"],"language":["customer"],"name":["customer"],"telegram":["customer"]},"session":"customer:a4532b3f-b319-41cb-9b0d-95b8ff133c1b","starter":{"id":"a4532b3f-b319-41cb-9b0d-95b8ff133c1b","role":"customer"},"steps":2,"subject":"a4532b3f-b319-41cb-9b0d-95b8ff133c1b","undo":[]}	\N	0	1798893433681
call.cart.setItem:eafd72fd-e2eb-40b0-974f-27fab77c724a	sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI	2	QWHnevp1VCBoFA2BQaCJntUnvNDpE1kaOIMJ6UAX9sg	ended	{"at":"done","calls":[],"data":{"args":{"customer":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","quantity":1,"variant":2},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["customer"],"result":["customer"]},"outcome":"done","session":"call.cart.setItem:eafd72fd-e2eb-40b0-974f-27fab77c724a","starter":{"id":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","role":"customer"},"steps":1,"subject":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","undo":[]}	\N	0	1798893436283
call.cart.setItem:c1d30ad5-3d5d-454e-b88c-0f9c2dc26a25	sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI	2	GhVL583StxFys3myjrKMlt_vxeDYkBwfFDx6ywYhWz4	ended	{"at":"done","calls":[],"data":{"args":{"customer":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","quantity":1,"variant":2},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["customer"],"result":["customer"]},"outcome":"done","session":"call.cart.setItem:c1d30ad5-3d5d-454e-b88c-0f9c2dc26a25","starter":{"id":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","role":"customer"},"steps":1,"subject":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","undo":[]}	\N	0	1798893433838
call.charge.record:a84312f4bee5793ce29fee4cb8a7b7f2	qjjAOsw5ctxbbh1YLWrAZvjQerks-z1NlAezq7xRcCY	2	mG1bWhMW9UVfgjy9U3zVfNd_9myglhkTRSo2UCo-dtY	ended	{"at":"done","calls":[],"data":{"args":{"amount":1000,"currency":"USD","payment":"8b262d9dfa62263d5a8d.1","reference":"pi_4045cf0d74e96d27b71a4847"},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["provider"],"result":["provider"]},"outcome":"done","session":"call.charge.record:a84312f4bee5793ce29fee4cb8a7b7f2","starter":{"id":"stripe","role":"provider"},"steps":1,"subject":"stripe","undo":[]}	\N	0	1798893435833
payment:8b262d9dfa62263d5a8d.1	MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI	5	wXlCOawSNc4iGpAUas1c4kBlaHx3-fHn-Olk6YDVjpw	ended	{"at":"paid","calls":[],"data":{"offer":{"reference":"cs_live_d6f9cc0c6a881c636621a262","url":"http://127.0.0.1:43621/checkout/cs_live_d6f9cc0c6a881c636621a262"},"sale":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1798895234083,"language":"en","method":"stripe","payment":"8b262d9dfa62263d5a8d.1","since":1798893434120,"title":"Order #1 · Tillroll"}},"early":[],"entered":false,"lastCall":3,"origins":{"offer":["customer","provider"],"sale":["customer"]},"outcome":"paid","session":"payment:8b262d9dfa62263d5a8d.1","starter":{"id":"order","role":"flow"},"steps":4,"subject":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","undo":[]}	\N	1798893439000	1798893434156
order:8b262d9dfa62263d5a8d	B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw	6	b8DknpsuJmbz5SPtGIc9kCRAFlV9vuIzn23dEXncWFY	waiting	{"at":"confirmed","calls":[],"data":{"chase":{"at":1798893614112,"verdict":"wait"},"customer":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","expectedTotal":1000,"expiresAt":1798895234083,"fulfilment":"pickup","id":"8b262d9dfa62263d5a8d","items":[],"method":"stripe","offer":null,"paid":true,"slot":null,"status":"confirmed","tracking":null},"early":[],"entered":true,"lastCall":4,"origins":{"chase":[],"customer":["customer"],"expectedTotal":["customer"],"expiresAt":["customer"],"fulfilment":["customer"],"id":["customer"],"items":["customer"],"method":["customer"],"offer":["customer"],"paid":[],"slot":["customer"],"status":["customer"],"tracking":[]},"session":"order:8b262d9dfa62263d5a8d","starter":{"id":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","role":"customer"},"steps":7,"subject":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","timer":1798893614112,"undo":[]}	1798893614112	0	1798893434075
call.charge.record:64cde1a75aade81b67aba37db623ee0b	qjjAOsw5ctxbbh1YLWrAZvjQerks-z1NlAezq7xRcCY	2	hlxnAFl3CgH0S9aNHmKkwTsKDbKs960ienq4xXDir6s	ended	{"at":"done","calls":[],"data":{"args":{"amount":1000,"currency":"USD","payment":"579cd4225685e8819897.1","reference":"pi_99fabc10b431a40fe7332c2c"},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["provider"],"result":["provider"]},"outcome":"done","session":"call.charge.record:64cde1a75aade81b67aba37db623ee0b","starter":{"id":"stripe","role":"provider"},"steps":1,"subject":"stripe","undo":[]}	\N	0	1798893438281
payment:579cd4225685e8819897.1	MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI	5	kqXazj_9KsSI3Dd-k8eh0ECJJ981NKJL-CaqKRx-b0E	ended	{"at":"paid","calls":[],"data":{"offer":{"reference":"cs_live_23dd755667c82a5914b6ebb2","url":"http://127.0.0.1:43621/checkout/cs_live_23dd755667c82a5914b6ebb2"},"sale":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1798895236563,"language":"en","method":"stripe","payment":"579cd4225685e8819897.1","since":1798893436602,"title":"Order #2 · Tillroll"}},"early":[],"entered":false,"lastCall":3,"origins":{"offer":["customer","provider"],"sale":["customer"]},"outcome":"paid","session":"payment:579cd4225685e8819897.1","starter":{"id":"order","role":"flow"},"steps":4,"subject":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","undo":[]}	\N	1798893441000	1798893436651
order:579cd4225685e8819897	B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw	6	HNNyyLMFBYhWGQoT5gKW5LNafge4TouKDdG_DohIw2U	waiting	{"at":"confirmed","calls":[],"data":{"chase":{"at":1798893616588,"verdict":"wait"},"customer":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","expectedTotal":1000,"expiresAt":1798895236563,"fulfilment":"pickup","id":"579cd4225685e8819897","items":[],"method":"stripe","offer":null,"paid":true,"slot":null,"status":"confirmed","tracking":null},"early":[],"entered":true,"lastCall":4,"origins":{"chase":[],"customer":["customer"],"expectedTotal":["customer"],"expiresAt":["customer"],"fulfilment":["customer"],"id":["customer"],"items":["customer"],"method":["customer"],"offer":["customer"],"paid":[],"slot":["customer"],"status":["customer"],"tracking":[]},"session":"order:579cd4225685e8819897","starter":{"id":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","role":"customer"},"steps":7,"subject":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","timer":1798893616588,"undo":[]}	1798893616588	0	1798893436556
call.cart.setItem:5e0faecd-8e3f-4189-8813-2ecf3f3d77ad	sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI	2	USfd3fBe-WzUlQfTBmQyTJotg89P8QA_8V-IwlNzrP4	ended	{"at":"done","calls":[],"data":{"args":{"customer":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","quantity":1,"variant":2},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["customer"],"result":["customer"]},"outcome":"done","session":"call.cart.setItem:5e0faecd-8e3f-4189-8813-2ecf3f3d77ad","starter":{"id":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","role":"customer"},"steps":1,"subject":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","undo":[]}	\N	0	1798893438830
call.charge.record:fb5d8ec594e8eb7eeded1874b6ea23cf	qjjAOsw5ctxbbh1YLWrAZvjQerks-z1NlAezq7xRcCY	2	5Bc8Sam--S5e1Xkt7dgjI3KEviTnPoGFc-2glcsNOa4	ended	{"at":"done","calls":[],"data":{"args":{"amount":1000,"currency":"USD","payment":"11b363c191a77ad90bb2.1","reference":"pi_5800fefa713aedcabd90b413"},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["provider"],"result":["provider"]},"outcome":"done","session":"call.charge.record:fb5d8ec594e8eb7eeded1874b6ea23cf","starter":{"id":"stripe","role":"provider"},"steps":1,"subject":"stripe","undo":[]}	\N	0	1798893440758
payment:11b363c191a77ad90bb2.1	MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI	5	uzYevzUhNG9MVwwo8QbJBbq2CD3Kn8j4_h54vgwCl9Y	ended	{"at":"paid","calls":[],"data":{"offer":{"reference":"cs_live_38f5a365526603c12c5e2bd7","url":"http://127.0.0.1:43621/checkout/cs_live_38f5a365526603c12c5e2bd7"},"sale":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1798895238906,"language":"en","method":"stripe","payment":"11b363c191a77ad90bb2.1","since":1798893438951,"title":"Order #3 · Tillroll"}},"early":[],"entered":false,"lastCall":3,"origins":{"offer":["customer","provider"],"sale":["customer"]},"outcome":"paid","session":"payment:11b363c191a77ad90bb2.1","starter":{"id":"order","role":"flow"},"steps":4,"subject":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","undo":[]}	\N	1798893444000	1798893438977
order:11b363c191a77ad90bb2	B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw	6	f9HYwLGQl3Wril7Ym6kdY6xkIQb9yaxdtwR0Pmf24bI	waiting	{"at":"confirmed","calls":[],"data":{"chase":{"at":1798893618941,"verdict":"wait"},"customer":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","expectedTotal":1000,"expiresAt":1798895238906,"fulfilment":"pickup","id":"11b363c191a77ad90bb2","items":[],"method":"stripe","offer":null,"paid":true,"slot":null,"status":"confirmed","tracking":null},"early":[],"entered":true,"lastCall":4,"origins":{"chase":[],"customer":["customer"],"expectedTotal":["customer"],"expiresAt":["customer"],"fulfilment":["customer"],"id":["customer"],"items":["customer"],"method":["customer"],"offer":["customer"],"paid":[],"slot":["customer"],"status":["customer"],"tracking":[]},"session":"order:11b363c191a77ad90bb2","starter":{"id":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","role":"customer"},"steps":7,"subject":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","timer":1798893618941,"undo":[]}	1798893618941	0	1798893438898
call.refund.request:579cd4225685e8819897.02956cd3eee3f4cd0b5b	Y3Wy-Fmbey7KMTO8tsfclgICvHw3p2fKuMVcKQHuA3s	2	j_Shd3R53KuBeusaYCQ7IcK4PxEz2KLGbgEz4uWXu8k	ended	{"at":"done","calls":[],"data":{"args":{"order":"579cd4225685e8819897","reason":"vault:QSQUDNGDeQIBoz24jngAtA","restock":false,"what":{"amount":300}},"result":{"amount":300,"id":"579cd4225685e8819897.r1"}},"early":[],"entered":false,"lastCall":1,"origins":{"args":["staff"],"result":["staff"]},"outcome":"done","session":"call.refund.request:579cd4225685e8819897.02956cd3eee3f4cd0b5b","starter":{"id":"a4532b3f-b319-41cb-9b0d-95b8ff133c1b","role":"manager"},"steps":1,"subject":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","undo":[]}	\N	0	1798893441034
refund:579cd4225685e8819897.r1	LlYIUbfUlpZDBAKfuToFzJiniGiDSd4WsjBLS06yo58	3	2BSu991WDQvAKixXIXKj-sXYzIknJu9xa6xaOJXF8jY	ended	{"at":"sent","calls":[],"data":{"outcome":{"reference":"re_1b25f0464c1e2e60c432e7a3","status":"succeeded"},"problem":null,"wanted":{"amount":300,"charge":"pi_99fabc10b431a40fe7332c2c","currency":"USD","method":"stripe","refund":"579cd4225685e8819897.r1","since":1798893441069,"telegram":"vault:PvpuFJQLEInGfOY6Lx6faw"}},"early":[],"entered":false,"lastCall":2,"origins":{"outcome":["provider","staff"],"problem":[],"wanted":["staff"]},"outcome":"sent","session":"refund:579cd4225685e8819897.r1","starter":{"id":"call.refund.request","role":"flow"},"steps":2,"subject":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","undo":[]}	\N	1798893446000	1798893441152
call.document.followRefund:579cd4225685e8819897.r1.succeeded	AWkZH_42DiNEzG7WZ8n-aBSfNZgx0vishpJKmpnu2sk	2	0phfqpFph_myWSiIkTDG4MarUYdJ_v9EVSIeY234pHk	ended	{"at":"done","calls":[],"data":{"args":{"refund":"579cd4225685e8819897.r1"},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["provider","staff"],"result":["provider","staff"]},"outcome":"done","session":"call.document.followRefund:579cd4225685e8819897.r1.succeeded","starter":{"id":"refund","role":"flow"},"steps":1,"subject":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","undo":[]}	\N	0	1798893441253
call.refund.request:11b363c191a77ad90bb2.cea42a22ca27a26735b6	Y3Wy-Fmbey7KMTO8tsfclgICvHw3p2fKuMVcKQHuA3s	2	eTQzqPUwN0Ftes2M3YJ8inWXVeEasKOG-RlGjJhd8G8	waiting	{"at":"calling","calls":[{"actor":{"id":"a4532b3f-b319-41cb-9b0d-95b8ff133c1b","role":"manager"},"args":{"order":"11b363c191a77ad90bb2","reason":"vault:d4_hJdVr7WtuZUXMp4qgNQ","restock":false,"what":{"amount":700}},"hold":{"awaits":"approval","hash":"QJmtq8BFvdy82uA-pcaO4ZnDY_A1kZ6Z-g0coEGhjj4","person":{"id":"a4532b3f-b319-41cb-9b0d-95b8ff133c1b","role":"manager"}},"id":1,"origins":["staff"],"purpose":0,"status":"held","tool":"refund.request","wakeAt":1798979841338}],"data":{"args":{"order":"11b363c191a77ad90bb2","reason":"vault:d4_hJdVr7WtuZUXMp4qgNQ","restock":false,"what":{"amount":700}}},"early":[],"entered":true,"lastCall":1,"origins":{"args":["staff"]},"session":"call.refund.request:11b363c191a77ad90bb2.cea42a22ca27a26735b6","starter":{"id":"a4532b3f-b319-41cb-9b0d-95b8ff133c1b","role":"manager"},"steps":1,"subject":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","undo":[]}	1798979841338	0	1798893441317
call.approval.record:QJmtq8BFvdy82uA-pcaO4ZnDY_A1kZ6Z-g0coEGhjj4.held	mL6cq_EE-JkHMZ4NbkCzHkjPOhqv0lHnEjL4fjGr7Ig	2	iyI0SUW5kkCth6S8mHSerovP_bukAi0dSS0IMu2bLEU	ended	{"at":"done","calls":[],"data":{"args":{"hash":"QJmtq8BFvdy82uA-pcaO4ZnDY_A1kZ6Z-g0coEGhjj4","held":{"awaits":"approval","context":{"amount":700,"currency":"USD","order":"11b363c191a77ad90bb2","refundable":1000,"standing":{"role":"manager","waived":false},"total":700},"person":{"id":"a4532b3f-b319-41cb-9b0d-95b8ff133c1b","role":"manager"},"request":{"actor":{"id":"a4532b3f-b319-41cb-9b0d-95b8ff133c1b","role":"manager"},"args":{"order":"11b363c191a77ad90bb2","reason":"vault:d4_hJdVr7WtuZUXMp4qgNQ","restock":false,"what":{"amount":700}},"origins":["staff"],"tool":"refund.request"},"rule":"second-person-for-refunds","session":"call.refund.request:11b363c191a77ad90bb2.cea42a22ca27a26735b6","until":1798979841338}},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":[],"result":[]},"outcome":"done","session":"call.approval.record:QJmtq8BFvdy82uA-pcaO4ZnDY_A1kZ6Z-g0coEGhjj4.held","starter":{"id":"runtime","role":"runtime"},"steps":1,"subject":"runtime","undo":[]}	\N	0	1798893441375
call.cart.setItem:d6b1c9e3-7d47-4d6a-8bd6-e1b7a86af257	sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI	2	rKq2fj0sMkvtlUCGX0dxjB1xDRVjAr9TVOU45xTeWGI	ended	{"at":"done","calls":[],"data":{"args":{"customer":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","quantity":1,"variant":2},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["customer"],"result":["customer"]},"outcome":"done","session":"call.cart.setItem:d6b1c9e3-7d47-4d6a-8bd6-e1b7a86af257","starter":{"id":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","role":"customer"},"steps":1,"subject":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","undo":[]}	\N	0	1798893441443
order:c2096adae756e3883738	B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw	3	Ey97T-bK3IRMuYeyfKAnRHQDPxHkZJ2RhXvxiCdBzDc	waiting	{"at":"awaiting_payment","calls":[],"data":{"chase":{"at":1798893621658,"verdict":"wait"},"customer":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","expectedTotal":1000,"expiresAt":1798895241606,"fulfilment":"pickup","id":"c2096adae756e3883738","items":[],"method":"stripe","offer":null,"paid":false,"slot":null,"status":"awaiting_payment","tracking":null},"early":[],"entered":true,"lastCall":2,"origins":{"chase":[],"customer":["customer"],"expectedTotal":["customer"],"expiresAt":["customer"],"fulfilment":["customer"],"id":["customer"],"items":["customer"],"method":["customer"],"offer":["customer"],"paid":[],"slot":["customer"],"status":[],"tracking":[]},"session":"order:c2096adae756e3883738","starter":{"id":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","role":"customer"},"steps":3,"subject":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","timer":1798895241606,"undo":[{"actor":{"id":"order","role":"flow"},"args":{"ending":"cancelled","order":"c2096adae756e3883738"},"origins":["customer"],"tool":"order.close"}]}	1798895241606	0	1798893441602
payment:c2096adae756e3883738.1	MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI	4	0yenzTXjyRdpLeKmk-b9CX0oar7ijjiRbgqrrP05tb8	waiting	{"at":"open","calls":[],"data":{"offer":{"reference":"cs_live_6a7c679e58b2df166db8cf3e","url":"http://127.0.0.1:43621/checkout/cs_live_6a7c679e58b2df166db8cf3e"},"sale":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1798895241606,"language":"en","method":"stripe","payment":"c2096adae756e3883738.1","since":1798893441663,"title":"Order #4 · Tillroll"}},"early":[],"entered":true,"lastCall":3,"origins":{"offer":["customer","provider"],"sale":["customer"]},"session":"payment:c2096adae756e3883738.1","starter":{"id":"order","role":"flow"},"steps":4,"subject":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","timer":1798895241606,"undo":[{"actor":{"id":"payment","role":"flow"},"args":{"payment":"c2096adae756e3883738.1","reason":"stopped"},"origins":["customer"],"tool":"payment.close"}]}	1798895241606	1798893446000	1798893441690
call.cart.setItem:e0fb1c89-1f1a-429c-ac35-1ea46f1173a5	sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI	2	YYRLOWX4RheXd7NRO2Fqo-xSKk0Jr_wA6f8AtkDlLtc	ended	{"at":"done","calls":[],"data":{"args":{"customer":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","quantity":1,"variant":3},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["customer"],"result":["customer"]},"outcome":"done","session":"call.cart.setItem:e0fb1c89-1f1a-429c-ac35-1ea46f1173a5","starter":{"id":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","role":"customer"},"steps":1,"subject":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","undo":[]}	\N	0	1798893441794
order:7084bc8f3128a7f6037e	B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw	3	DGp2X8GW3e2wnFRKXM76NgvCNLwIW-SWGMzxY7ZEUvU	waiting	{"at":"awaiting_payment","calls":[],"data":{"chase":{"at":1798893621862,"verdict":"wait"},"customer":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","expectedTotal":50,"expiresAt":1798895241831,"fulfilment":"digital","id":"7084bc8f3128a7f6037e","items":[],"method":"stars","offer":null,"paid":false,"slot":null,"status":"awaiting_payment","tracking":null},"early":[],"entered":true,"lastCall":2,"origins":{"chase":[],"customer":["customer"],"expectedTotal":["customer"],"expiresAt":["customer"],"fulfilment":["customer"],"id":["customer"],"items":["customer"],"method":["customer"],"offer":["customer"],"paid":[],"slot":["customer"],"status":[],"tracking":[]},"session":"order:7084bc8f3128a7f6037e","starter":{"id":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","role":"customer"},"steps":3,"subject":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","timer":1798895241831,"undo":[{"actor":{"id":"order","role":"flow"},"args":{"ending":"cancelled","order":"7084bc8f3128a7f6037e"},"origins":["customer"],"tool":"order.close"}]}	1798895241831	0	1798893441819
payment:7084bc8f3128a7f6037e.1	MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI	4	7GN8wkJtdNWOAoE2j0hLOOHIcM4hWsAmGBxRDDcCXKM	waiting	{"at":"open","calls":[],"data":{"offer":{"reference":null,"url":"https://t.me/$f4uBLqwVt8flkyWqUsrnWyQg"},"sale":{"amount":50,"currency":"XTR","description":"1 × Game","expiresAt":1798895241831,"language":"en","method":"stars","payment":"7084bc8f3128a7f6037e.1","since":1798893441863,"title":"Order #5 · Tillroll"}},"early":[],"entered":true,"lastCall":3,"origins":{"offer":["customer","provider"],"sale":["customer"]},"session":"payment:7084bc8f3128a7f6037e.1","starter":{"id":"order","role":"flow"},"steps":4,"subject":"14dfb8d0-eaa4-421a-8738-1b61610bc0f6","timer":1798895241831,"undo":[{"actor":{"id":"payment","role":"flow"},"args":{"payment":"7084bc8f3128a7f6037e.1","reason":"stopped"},"origins":["customer"],"tool":"payment.close"}]}	1798895241831	1798893446000	1798893441875
call.journal.seal:63f3c846-dcb9-4089-900f-3c54ad865b7a	skn17DnANXnAPBUi_8BsBKEM2mcg5EjnJMhWMt25zuU	2	5wc1faDQl4swNPMy47Z8Icvgd3IfWunL4jDziALGsgc	ended	{"at":"done","calls":[],"data":{"args":{},"result":{"at":1798893450942,"digest":"HrUruQeKOpAK8ewvrV10SpFV_hSSPzNoo8meuWkiCXw","number":1,"sessions":35}},"early":[],"entered":false,"lastCall":1,"origins":{"args":["staff"],"result":["staff"]},"outcome":"done","session":"call.journal.seal:63f3c846-dcb9-4089-900f-3c54ad865b7a","starter":{"id":"operator","role":"owner"},"steps":1,"subject":"operator","undo":[]}	\N	0	1798893450891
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
c96ab4a0a1932a14ab6eb6267726ad4dc67932141992476387ddc3d9709324a9	138dad6f-79e9-4436-9daa-1b08a0a45748	f	1798979832371
9ed698c8559ce0e86d4c9dacca6d473ec1ec703ac0521701efe8f0523116462e	14dfb8d0-eaa4-421a-8738-1b61610bc0f6	f	1798979833683
61d36c1fd3022c86d441971bf9d3b740c0ffcf8063609d27829a32c55e9e0fca	a4532b3f-b319-41cb-9b0d-95b8ff133c1b	f	1798979833732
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
stripe	1798893430283
\.


--
-- Data for Name: tax_sums; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tax_sums (day, series, currency, rate, net, tax) FROM stdin;
2027-01-02	R	USD	0	3000	0
2027-01-02	C	USD	0	-300	0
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
138dad6f-79e9-4436-9daa-1b08a0a45748	\\x39ad7580c9e4b24d0a0c57a89fc80a4abb6da2aad68bdf58528cb780a17e3020c654d8d730f4eea3b7d8a84e8a50c2de6c962782b00aea6bac93e2b6
shop	\\xcd78cb982691ee454968944412e486e1e3a39b0847ef137c19b50717b1b06a8386248c9a985fc044ce623e578650ee92fe0faa47ae46ae0c45337bb4
14dfb8d0-eaa4-421a-8738-1b61610bc0f6	\\x15ccfa6c17f0852a7bcd54d158dd9a4a0997178c09c2a3dd4c686f225491289a661defdd2d027f72061d50cc7cde26b2aacfb529733b0a5527779919
a4532b3f-b319-41cb-9b0d-95b8ff133c1b	\\xc88419280232bf31d5913a3f3c7fc9b6fced61e05d989b77f5f02b8072d218bdf4e36f7c50211ec782058785468aaf1fe4fa5ba9d7afd73267f66760
\.


--
-- Data for Name: vault_lookups; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.vault_lookups (hash, subject) FROM stdin;
\\xa55a5f1686d5be2b932209d57b227f1036937592c34ca78d23b1ba1957317487	138dad6f-79e9-4436-9daa-1b08a0a45748
\\x7f23d8b7770d04523a09f1cabba1f3f66f7aa09e97f892e6b099b475d96dadbf	14dfb8d0-eaa4-421a-8738-1b61610bc0f6
\\x549ec2d6d85aba157acc2b96eb5b0bd56d010a1b69e46a092e78795cacad64a5	a4532b3f-b319-41cb-9b0d-95b8ff133c1b
\.


--
-- Data for Name: vault_values; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.vault_values (reference, subject, value) FROM stdin;
vault:vpZnpSKKyNW3EacXK875iQ	138dad6f-79e9-4436-9daa-1b08a0a45748	\\xc386335282f56dea4a01bd0680171ddc2c64c0b582f9b1fb64d820210b13ae9878e6ae64c636a72bcef1
vault:pSXlgNOKBaobJ6BqyhPdQA	138dad6f-79e9-4436-9daa-1b08a0a45748	\\xeeccf2416606075c79884c46f8df56f87a6519950502f68931ca4fe1e3e7c32c0b9a89896133
vault:_4gnU-V1CfVa47jbK5HXiw	138dad6f-79e9-4436-9daa-1b08a0a45748	\\x66fa0cfa5db43d11f617b59e4f2815bfe82198e3a3bd1c3ced8ac205773e1cdfdacfb1d3b8477fe3e5c8
vault:O3NFnkv-R1O1GeNY9VNS3Q	138dad6f-79e9-4436-9daa-1b08a0a45748	\\x137c688da1684fe2ccddcbf2761ee1a64ac665b1e7065dce86e52a1499857ad8bf3bf6ae76da
vault:alKQUN4gJE2as8kIYqtikw	shop	\\x67dbb9b46eeb9190576ecd7515f4a896cbb09eb194b4c3d1d9694ac2c51e8131ee8759b642d997
vault:85U2RC8jm_AkQBnMnV_t1Q	shop	\\x9e8c7734795fc0cf8fcb8e15444571caf151fe1396cfc5d8f2e7648f21eb81dec8cd901260
vault:5KEKtWH2BT2sfaRUTk-sbg	14dfb8d0-eaa4-421a-8738-1b61610bc0f6	\\xd70a7bb9956d70c5d59f7bd5c12889571cc901bfdb53251ed6515cf543d8bc9d993dd224e4c92f71b92322
vault:PvpuFJQLEInGfOY6Lx6faw	14dfb8d0-eaa4-421a-8738-1b61610bc0f6	\\x35f530923afca5994f62e9b53932f9c708e50877811b130565e5dc70e2f597a6ba5022d567cf
vault:jjNiSrSxs6ubpldBWW2h7A	14dfb8d0-eaa4-421a-8738-1b61610bc0f6	\\x4bfcca57631677e5603e6514031d09205cb80da83d28a25ff71013435f48113d2f8d5402cedafb5b0c7c97
vault:sHE3yOP0hKU_Gi-2eGUUMg	14dfb8d0-eaa4-421a-8738-1b61610bc0f6	\\x27231ff733607aa73398d302556921befbb9dc243d9e037220525d9a2fa8b51707f7e6155cb4
vault:f_pyqnEBvB9SR89-BwEFKQ	a4532b3f-b319-41cb-9b0d-95b8ff133c1b	\\x3f0d35f1b7d8d79d1006d1c732514e9330219152b14ace1e9aef633baa18971374dc482d628eeb7abfd268a91f6249fdc7460d
vault:-h6C9ME8mJN2ovtCgb-BwA	a4532b3f-b319-41cb-9b0d-95b8ff133c1b	\\xd4b3fbdccf58f7f753eff90e1eb22dfb9bc20cd8efc3ec57079b8fc0e1521480b745a0cac782
vault:obhKux57ovjpWQ58vbP4rg	a4532b3f-b319-41cb-9b0d-95b8ff133c1b	\\xd07293f5545c2fe365a3fb50322bff1a5d6b88bbac6327bc53f96b61260bbf23047e0b03ad436fabac48d1278e2343f901c18c
vault:RbOclSfglIC6LXGN3eLJrA	a4532b3f-b319-41cb-9b0d-95b8ff133c1b	\\x00c17efb399b366dfea6a0abcead9f6f10ef085c2138ebf12c9b0cf95f3c4bee39b8e8025390
vault:QSQUDNGDeQIBoz24jngAtA	14dfb8d0-eaa4-421a-8738-1b61610bc0f6	\\x922f57ebdf8e1ebab03e31633d5a53849870517b574b2b8b9cca0de76492ffe52328cdb6a9
vault:_0gp0JrRI2WF32vKc_CZnw	14dfb8d0-eaa4-421a-8738-1b61610bc0f6	\\xd7039fb5c5e9757506b6cd51c7fef851e2a55020a9bcd36b969fcf80e4905c5c90717143d7
vault:d4_hJdVr7WtuZUXMp4qgNQ	14dfb8d0-eaa4-421a-8738-1b61610bc0f6	\\x28d168f7fe2708b4016103beb2b63ea5aa8f91affbf0866547f005a86b346a14fefed2f2ea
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
-- Name: products_hidden; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX products_hidden ON public.products USING btree (id) WHERE hidden;


--
-- Name: products_terms; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX products_terms ON public.products USING gin (terms);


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
-- Name: variants_product; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX variants_product ON public.variants USING btree (product_id);


--
-- Name: variants_sold_out; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX variants_sold_out ON public.variants USING btree (product_id) WHERE sold_out;


--
-- Name: vault_lookups_subject; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX vault_lookups_subject ON public.vault_lookups USING btree (subject);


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
