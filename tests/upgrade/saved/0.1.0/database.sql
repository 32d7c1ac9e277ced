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
1	83d0e42b11efdea6effeb331fa3eec7a3271f8b64259eb0dbe9ca856e925491f	1798848000000	20270102000000_start	2027-01-02 15:23:29.267623+00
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
wUeFsYBD4b4pTPZWlONDF7MX5Df7kY1VRPrN5k5LIMM	{"session":"call.refund.request:2df7d766b626f849ca41.0990f9e71cdceb389e07","request":{"tool":"refund.request","args":{"order":"2df7d766b626f849ca41","reason":"vault:zDj5WLuypXB9JdC5VFUrUg","restock":false,"what":{"amount":700}},"actor":{"role":"manager","id":"9f8870db-7e1b-467c-8505-e683a09e838c"},"origins":["staff"]},"context":{"amount":700,"currency":"USD","order":"2df7d766b626f849ca41","refundable":1000,"standing":{"role":"manager","waived":false},"total":700},"awaits":"approval","person":{"role":"manager","id":"9f8870db-7e1b-467c-8505-e683a09e838c"},"rule":"second-person-for-refunds","until":1767700806275}	\N	9f8870db-7e1b-467c-8505-e683a09e838c	t	1767614406278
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
38d7b3dd070bc2870c6e	661b622e-ed6f-45ef-9908-935f443abe16	1000	USD	paid
5cd102e9d32be07b1faf	661b622e-ed6f-45ef-9908-935f443abe16	1000	USD	paid
2df7d766b626f849ca41	661b622e-ed6f-45ef-9908-935f443abe16	1000	USD	paid
32e437ca7f1e16318145	661b622e-ed6f-45ef-9908-935f443abe16	1000	USD	open
b5f6a07885acd6cb9a8e	661b622e-ed6f-45ef-9908-935f443abe16	50	XTR	open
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
661b622e-ed6f-45ef-9908-935f443abe16	[]	10	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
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
stripe:pi_0dbeb1ba0f64435c6e00a27b	38d7b3dd070bc2870c6e	stripe	pi_0dbeb1ba0f64435c6e00a27b	1000	USD	f	\N	1767614403069	\N	\N	1767614403069
stripe:pi_2f4532746c6a074921108506	5cd102e9d32be07b1faf	stripe	pi_2f4532746c6a074921108506	1000	USD	f	\N	1767614404637	\N	\N	1767614404637
stripe:pi_c04bc08cef3046e494d85cd4	2df7d766b626f849ca41	stripe	pi_c04bc08cef3046e494d85cd4	1000	USD	f	\N	1767614406195	\N	\N	1767614406195
\.


--
-- Data for Name: chat_cards; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.chat_cards (chat, name, message, moved_at) FROM stdin;
661b622e-ed6f-45ef-9908-935f443abe16	order 38d7b3dd070bc2870c6e	2	1767614401583
4e876be0-bccf-482f-ad68-526c3fff7037	ticket 38d7b3dd070bc2870c6e	4	1767614403099
9f8870db-7e1b-467c-8505-e683a09e838c	ticket 38d7b3dd070bc2870c6e	2	1767614403100
661b622e-ed6f-45ef-9908-935f443abe16	order 5cd102e9d32be07b1faf	5	1767614403378
9f8870db-7e1b-467c-8505-e683a09e838c	ticket 5cd102e9d32be07b1faf	3	1767614404653
4e876be0-bccf-482f-ad68-526c3fff7037	ticket 5cd102e9d32be07b1faf	5	1767614404655
661b622e-ed6f-45ef-9908-935f443abe16	order 2df7d766b626f849ca41	8	1767614404691
9f8870db-7e1b-467c-8505-e683a09e838c	ticket 2df7d766b626f849ca41	4	1767614406209
4e876be0-bccf-482f-ad68-526c3fff7037	ticket 2df7d766b626f849ca41	6	1767614406211
661b622e-ed6f-45ef-9908-935f443abe16	order 32e437ca7f1e16318145	13	1767614409099
661b622e-ed6f-45ef-9908-935f443abe16	order b5f6a07885acd6cb9a8e	14	1767614410100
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
4e876be0-bccf-482f-ad68-526c3fff7037	1	owner	en	vault:sKVQ2XCUMdop6uITRKCDFw	vault:F4TIOUf2_sZly1I7UdJtZA	t	\N	f	1767614401320	\N
661b622e-ed6f-45ef-9908-935f443abe16	2	customer	en	vault:-kyG79faO2_jM4Cm3K0xRg	vault:95l4Z-Tg9Z9GFWFUHk1PEQ	t	\N	f	1767614401446	\N
9f8870db-7e1b-467c-8505-e683a09e838c	3	manager	ru	vault:qKKddMkTLb5Yo9lAHWFALw	vault:B9Xx_EohB4oeLaaQjo8dDg	t	\N	f	1767614401450	\N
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
R	1	R-000001	38d7b3dd070bc2870c6e	payment	2026-01-05	{"kind": "receipt", "note": null, "test": false, "buyer": {"name": "vault:95l4Z-Tg9Z9GFWFUHk1PEQ", "taxId": null, "company": null}, "lines": [{"title": "Mug", "amount": 1000, "detail": null, "quantity": 1, "unitPrice": 1000}], "taxes": [{"net": 1000, "tax": 0, "rate": 0}], "total": 1000, "coupon": null, "method": "stripe", "number": "R-000001", "reason": null, "seller": {"logo": null, "name": "Tillroll", "taxId": null, "address": null, "contact": null, "legalName": null}, "corrects": null, "currency": "USD", "delivery": null, "discount": 0, "issuedAt": 1767614403079, "subtotal": 1000, "timezone": "UTC", "reference": "pi_0dbeb1ba0f64435c6e00a27b", "fulfilment": "pickup", "orderNumber": 1, "taxIncluded": true}
R	2	R-000002	5cd102e9d32be07b1faf	payment	2026-01-05	{"kind": "receipt", "note": null, "test": false, "buyer": {"name": "vault:95l4Z-Tg9Z9GFWFUHk1PEQ", "taxId": null, "company": null}, "lines": [{"title": "Mug", "amount": 1000, "detail": null, "quantity": 1, "unitPrice": 1000}], "taxes": [{"net": 1000, "tax": 0, "rate": 0}], "total": 1000, "coupon": null, "method": "stripe", "number": "R-000002", "reason": null, "seller": {"logo": null, "name": "Tillroll", "taxId": null, "address": null, "contact": null, "legalName": null}, "corrects": null, "currency": "USD", "delivery": null, "discount": 0, "issuedAt": 1767614404641, "subtotal": 1000, "timezone": "UTC", "reference": "pi_2f4532746c6a074921108506", "fulfilment": "pickup", "orderNumber": 2, "taxIncluded": true}
R	3	R-000003	2df7d766b626f849ca41	payment	2026-01-05	{"kind": "receipt", "note": null, "test": false, "buyer": {"name": "vault:95l4Z-Tg9Z9GFWFUHk1PEQ", "taxId": null, "company": null}, "lines": [{"title": "Mug", "amount": 1000, "detail": null, "quantity": 1, "unitPrice": 1000}], "taxes": [{"net": 1000, "tax": 0, "rate": 0}], "total": 1000, "coupon": null, "method": "stripe", "number": "R-000003", "reason": null, "seller": {"logo": null, "name": "Tillroll", "taxId": null, "address": null, "contact": null, "legalName": null}, "corrects": null, "currency": "USD", "delivery": null, "discount": 0, "issuedAt": 1767614406198, "subtotal": 1000, "timezone": "UTC", "reference": "pi_c04bc08cef3046e494d85cd4", "fulfilment": "pickup", "orderNumber": 3, "taxIncluded": true}
C	1	C-000001	5cd102e9d32be07b1faf	5cd102e9d32be07b1faf.r1 succeeded	2026-01-05	{"kind": "credit_note", "note": null, "test": false, "buyer": {"name": "vault:95l4Z-Tg9Z9GFWFUHk1PEQ", "taxId": null, "company": null}, "lines": [{"title": "Mug", "amount": 300, "detail": null, "quantity": 0, "unitPrice": 300}], "taxes": [{"net": 300, "tax": 0, "rate": 0}], "total": 300, "coupon": null, "method": "stripe", "number": "C-000001", "reason": "vault:fglkeMbNzo7EhsEMuG6euQ", "seller": {"logo": null, "name": "Tillroll", "taxId": null, "address": null, "contact": null, "legalName": null}, "corrects": "R-000002", "currency": "USD", "delivery": null, "discount": 0, "issuedAt": 1767614406247, "subtotal": 300, "timezone": "UTC", "reference": "re_96d9101a719901964a692ff6", "fulfilment": "pickup", "orderNumber": 2, "taxIncluded": true}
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
-AHAd2UZFupak03ngis6wzqEF2wOM6ywihvz0aSQyQE	1767614400950	{"name":"call.report.make","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"size":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"hash":{"type":"string"}},"required":["size","hash"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"report.make","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
-JUae97oh2AhtgWdEw4zcrzQ-V22rQnFsXD3aozjpSc	1767614400950	{"name":"call.customer.setBlocked","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"},"blocked":{"type":"boolean"}},"required":["id","blocked"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"customer.setBlocked","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
0hYxVKTdpe_yz_AkOYxQ6Omohshak0b6DuA7TH4PQgo	1767614400950	{"name":"support","input":{"type":"object","properties":{"id":{"type":"string"},"customer":{"type":"string"}},"required":["id","customer"],"additionalProperties":false},"fields":{"key":{"type":"string"},"text":{"type":"string","minLength":1,"maxLength":3000,"personal":true},"order":{"type":["string","null"]}},"events":{"erased":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}},"write":{"kind":"command","schema":{"type":"object","properties":{"key":{"type":"string"},"text":{"type":"string","minLength":1,"maxLength":3000,"personal":true},"order":{"type":["string","null"]}},"required":["key","text","order"],"additionalProperties":false}},"reply":{"kind":"command","schema":{"type":"object","properties":{"key":{"type":"string"},"text":{"type":"string","minLength":1,"maxLength":3000,"personal":true}},"required":["key","text"],"additionalProperties":false}},"close":{"kind":"command","schema":{"type":"object","properties":{},"additionalProperties":false}}},"budget":{"steps":null,"ms":null},"start":"open","states":{"open":{"wait":{"write":{"set":{"key":"event.key","text":"event.text","order":"event.order"},"to":"tellingStaff"},"reply":{"set":{"key":"event.key","text":"event.text","order":"null"},"to":"tellingCustomer"},"close":"closing","erased":"closing"}},"tellingStaff":{"call":{"tool":"support.write","args":{"conversation":"id","customer":"customer","key":"key","text":"text","order":"order"}},"next":"open","refused":"open"},"tellingCustomer":{"call":{"tool":"support.reply","args":{"conversation":"id","customer":"customer","key":"key","text":"text","order":"order"}},"next":"open"},"closing":{"call":{"tool":"support.close","args":{"conversation":"id","customer":"customer"}},"next":"closed"},"closed":{"end":"closed"}}}
1o8LcYZGQCyWlOAmj9cURrgBc2Y28XfgkljWzTCzXQE	1767614400950	{"name":"call.charge.recordByHand","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"},"method":{"type":"string","enum":["cash","transfer"]},"surplus":{"type":"boolean"}},"required":["order","method"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"charge.recordByHand","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
3HUgJamYy-in7z-hV93eDrnuU601aHuOBzp6zpP93_4	1767614400950	{"name":"call.privacy.resume","input":{"type":"object","properties":{"args":{"type":"object","properties":{"customer":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"}},"required":["customer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"privacy.resume","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
47VPKyoHrtK71hK6vT1_MtfrvWOf--iJ1gsnfbO4BH0	1767614400950	{"name":"call.flow.remove","input":{"type":"object","properties":{"args":{"type":"object","properties":{"name":{"type":"string","pattern":"^[a-z][a-z\\\\d-]{0,29}$"}},"required":["name"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"flow.remove","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
4JpaCzpRqUWtlliD8YYn0dJuehL6yC90FMNkNpu5H9U	1767614400950	{"name":"call.report.open","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"person":{"type":"string"},"wanted":{"type":"object","properties":{"kind":{"type":"string","enum":["sales","ledger","close","stock","documents"]},"format":{"type":"string","enum":["pdf","xlsx","csv","zip"]},"from":{"type":"string","format":"date","pattern":"^(?:(?:\\\\d\\\\d[2468][048]|\\\\d\\\\d[13579][26]|\\\\d\\\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\\\d|30)|(?:02)-(?:0[1-9]|1\\\\d|2[0-8])))$"},"to":{"type":"string","format":"date","pattern":"^(?:(?:\\\\d\\\\d[2468][048]|\\\\d\\\\d[13579][26]|\\\\d\\\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\\\d|30)|(?:02)-(?:0[1-9]|1\\\\d|2[0-8])))$"}},"required":["kind","format","from","to"],"additionalProperties":false},"language":{"type":"string"},"toChat":{"type":"boolean"}},"required":["id","person","wanted","language","toChat"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"report.open","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
4hxSkQ3rS_6YDuGeM7Z4ObuGWCbUquXni9R4xuyLnVo	1767614400950	{"name":"call.broadcast.subscribe","input":{"type":"object","properties":{"args":{"type":"object","properties":{"customer":{"type":"string"},"subscribed":{"type":"boolean"}},"required":["customer","subscribed"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"broadcast.subscribe","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
4jgAbcUjQPEqpeLWRDrpaiZKYudqKNhPx_JZky8tqzI	1767614400950	{"name":"call.order.close","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string"},"ending":{"type":"string","enum":["expired","cancelled","payment_failed","refunded","unaccepted"]}},"required":["order","ending"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"order.close","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
4mhLtMR1N5VTqroFn_3UHdK_vMNOqTQS7hXPYpMvILU	1767614400950	{"name":"call.flow.strike","input":{"type":"object","properties":{"args":{"type":"object","properties":{"name":{"type":"string"},"id":{"type":"string"},"since":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["name","id","since"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"on":{"type":"boolean"},"at":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["on","at"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"flow.strike","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
5EigQzmht50Lf_QIKzteHhGhvDMjoWLSOnk9EHXMkbI	1767614400950	{"name":"call.flow.review","input":{"type":"object","properties":{"args":{"type":"object","properties":{"name":{"type":"string","pattern":"^[a-z][a-z\\\\d-]{0,29}$"},"hash":{"type":"string","maxLength":64},"approve":{"type":"boolean"}},"required":["name","hash","approve"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"flow.review","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
5Ud_VwzkSQ6JMkqt9aAQ3FxcdTh0Iel6Qjk39GMwHh4	1767614400950	{"name":"call.customer.rewordMenus","input":{"type":"object","properties":{"args":{"type":"object","properties":{"language":{"type":"string"},"after":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["language","after"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"after":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"done":{"type":"boolean"}},"required":["after","done"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"customer.rewordMenus","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
6kP_RjAomsUkb-msvQTw6jQ-IO7bzWWdM4jJyQXMOEc	1767614400950	{"name":"call.order.book","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string"}},"required":["order"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"string","enum":["awaiting_payment","processing","confirmed","preparing","ready","shipped","done","expired","cancelled"]}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"order.book","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
7rxWM1_6gkQ3OJ011YfqBQuA8cQbQla8B5zv0rB8dA8	1767614400950	{"name":"call.payment.offer","input":{"type":"object","properties":{"args":{"type":"object","properties":{"payment":{"type":"string"},"method":{"type":"string","enum":["stripe","telegram","stars","cash","transfer"]},"title":{"type":"string"},"description":{"type":"string"},"amount":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"},"language":{"type":"string"},"since":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"expiresAt":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["payment","method","title","description","amount","currency","language","since","expiresAt"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"reference":{"type":["string","null"]},"url":{"type":["string","null"]}},"required":["reference","url"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"payment.offer","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
8eKRhpnAHJbiySv34zpeWL5jGLoDkkf919cGK8yamz8	1767614400950	{"name":"call.payment.start","input":{"type":"object","properties":{"args":{"type":"object","properties":{"payment":{"type":"string"}},"required":["payment"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"payment.start","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
8icDdtJz9ory1A2UUTWlM46NKVFFzst8HQMhEpKwBrA	1767614400950	{"name":"call.token.make","input":{"type":"object","properties":{"args":{"type":"object","properties":{"name":{"type":"string","minLength":1,"maxLength":60,"personal":true},"role":{"type":"string","enum":["customer","staff","manager","accountant","owner"]},"person":{"type":"string"},"hash":{"type":"string"}},"required":["name","role","person","hash"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"token.make","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
AS3oL_qe-Ploc15IG4-nL7dvIPthYrQmEo32ssV95HU	1767614400950	{"name":"call.broadcast.open","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"author":{"type":"string"},"texts":{"type":"array","items":{"type":"object","properties":{"language":{"type":"string"},"text":{"type":"string","reference":true}},"required":["language","text"],"additionalProperties":false}},"preview":{"type":"boolean"}},"required":["id","author","texts","preview"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"done":{"type":"boolean"},"pauseMs":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["done","pauseMs"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"broadcast.open","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
AWkZH_42DiNEzG7WZ8n-aBSfNZgx0vishpJKmpnu2sk	1767614400950	{"name":"call.document.followRefund","input":{"type":"object","properties":{"args":{"type":"object","properties":{"refund":{"type":"string"}},"required":["refund"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"document.followRefund","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw	1767614400950	{"name":"order","input":{"type":"object","properties":{"id":{"type":"string"},"customer":{"type":"string"},"method":{"type":"string","enum":["stripe","telegram","stars","cash","transfer"]},"fulfilment":{"type":"string","enum":["pickup","delivery","digital","counter"]},"expectedTotal":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"slot":{"anyOf":[{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},{"type":"null"}]},"items":{"type":"array","items":{"type":"object","properties":{"variant":{"type":"integer","minimum":1,"maximum":2147483647},"quantity":{"type":"integer","minimum":0,"maximum":999},"extras":{"maxItems":50,"type":"array","items":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"}}},"required":["variant","quantity","extras"],"additionalProperties":false}},"offer":{"default":null,"type":["string","null"]}},"required":["id","customer","method","fulfilment","expectedTotal","slot","items","offer"],"additionalProperties":false},"fields":{"status":{"type":"string","enum":["awaiting_payment","processing","confirmed","preparing","ready","shipped","done","expired","cancelled"]},"wanted":{"type":"string","enum":["awaiting_payment","processing","confirmed","preparing","ready","shipped","done","expired","cancelled"]},"paid":{"type":"boolean"},"expiresAt":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"waiting":{"type":"boolean"},"chase":{"type":"object","properties":{"verdict":{"type":"string","enum":["wait","expired","unaccepted"]},"at":{"anyOf":[{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},{"type":"null"}]}},"required":["verdict","at"],"additionalProperties":false},"ending":{"type":"string","enum":["expired","cancelled","payment_failed","refunded","unaccepted"]},"tracking":{"anyOf":[{"type":"string","reference":true},{"type":"null"}]}},"events":{"paid":{"kind":"fact","schema":{"type":"object","properties":{},"additionalProperties":false}},"processing":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}},"unpaid":{"kind":"hint","schema":{"type":"object","properties":{"reason":{"type":"string"}},"required":["reason"],"additionalProperties":false}},"refunded":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}},"pay":{"kind":"command","schema":{"type":"object","properties":{"method":{"type":"string","enum":["stripe","telegram","stars","cash","transfer"]}},"required":["method"],"additionalProperties":false}},"cancel":{"kind":"command","schema":{"type":"object","properties":{},"additionalProperties":false}},"accept":{"kind":"command","schema":{"type":"object","properties":{},"additionalProperties":false}},"ready":{"kind":"command","schema":{"type":"object","properties":{},"additionalProperties":false}},"ship":{"kind":"command","schema":{"type":"object","properties":{"tracking":{"anyOf":[{"type":"string","minLength":1,"maxLength":200,"personal":true},{"type":"null"}]}},"required":["tracking"],"additionalProperties":false}},"done":{"kind":"command","schema":{"type":"object","properties":{},"additionalProperties":false}}},"budget":{"steps":null,"ms":null},"start":"placing","states":{"placing":{"call":{"tool":"order.place","as":"starter","args":{"id":"id","customer":"customer","method":"method","fulfilment":"fulfilment","expectedTotal":"expectedTotal","slot":"slot","items":"items","offer":"offer"},"save":"expiresAt","undo":{"tool":"order.close","args":{"order":"id","ending":"\\"cancelled\\""}}},"next":[{"when":"expectedTotal == 0","set":{"status":"\\"awaiting_payment\\"","paid":"false","tracking":"null","chase":{"verdict":"\\"wait\\"","at":"now + 180000"}},"to":"booking"},{"when":"fulfilment == \\"counter\\"","set":{"status":"\\"awaiting_payment\\"","paid":"false","tracking":"null","chase":{"verdict":"\\"wait\\"","at":"now + 180000"}},"to":"ringing_up"},{"set":{"status":"\\"awaiting_payment\\"","paid":"false","tracking":"null","chase":{"verdict":"\\"wait\\"","at":"now + 180000"}},"to":"billing"}],"refused":"refused"},"ringing_up":{"call":{"tool":"charge.recordByHand","as":"starter","args":{"order":"id","method":"method"}},"next":"just_paid","refused":"refused"},"billing":{"call":{"tool":"order.bill","args":{"order":"id","method":"method"},"save":"expiresAt"},"next":[{"when":"method == \\"cash\\"","set":{"wanted":"\\"confirmed\\""},"to":"moving"},{"to":"awaiting_payment"}],"refused":"resuming"},"awaiting_payment":{"wait":{"paid":"booking","processing":{"set":{"wanted":"\\"processing\\""},"to":"moving"},"unpaid":[{"when":"event.reason == \\"expired\\"","set":{"ending":"\\"expired\\""},"to":"closing"},{"when":"event.reason == \\"failed\\"","set":{"ending":"\\"payment_failed\\""},"to":"closing"},{}],"pay":[{"when":"event.method == \\"transfer\\" && method == \\"transfer\\""},{"set":{"method":"event.method"},"to":"billing"}],"cancel":{"set":{"ending":"\\"cancelled\\""},"to":"closing"}},"timer":{"at":"expiresAt","next":"expiring"}},"processing":{"wait":{"paid":"booking","unpaid":{"set":{"ending":"\\"payment_failed\\""},"to":"closing"},"cancel":{"set":{"ending":"\\"cancelled\\""},"to":"closing"}}},"expiring":{"call":{"tool":"order.stopPayment","args":{"order":"id"},"save":"waiting"},"next":[{"when":"waiting","to":"last_chance"},{"set":{"ending":"\\"expired\\""},"to":"closing"}]},"last_chance":{"wait":{"paid":"booking","processing":{"set":{"wanted":"\\"processing\\""},"to":"moving"},"unpaid":{"set":{"ending":"\\"expired\\""},"to":"closing"},"cancel":{"set":{"ending":"\\"cancelled\\""},"to":"closing"}},"timer":{"at":"now + 3600000","next":{"set":{"ending":"\\"expired\\""},"to":"closing"}}},"booking":{"call":{"tool":"order.book","args":{"order":"id"},"save":"status","final":true},"next":{"set":{"paid":"true"},"to":"receipting"}},"receipting":{"call":{"tool":"document.issueReceipt","args":{"order":"id"}},"next":"resuming"},"chasing":{"call":{"tool":"order.chase","args":{"order":"id"},"save":"chase"},"next":[{"when":"chase.verdict == \\"expired\\"","set":{"ending":"\\"expired\\""},"to":"closing"},{"when":"chase.verdict == \\"unaccepted\\"","set":{"ending":"\\"unaccepted\\""},"to":"giving_up"},{"to":"confirmed"}]},"confirmed":{"wait":{"paid":"booking","cancel":{"set":{"ending":"\\"cancelled\\""},"to":"closing"},"refunded":{"set":{"ending":"\\"refunded\\""},"to":"closing"},"unpaid":{},"processing":{},"ready":{"when":"fulfilment == \\"pickup\\"","set":{"wanted":"\\"ready\\""},"to":"moving"},"ship":{"when":"fulfilment == \\"delivery\\"","set":{"wanted":"\\"shipped\\"","tracking":"event.tracking"},"to":"moving"},"done":{"when":"paid","set":{"wanted":"\\"done\\""},"to":"moving"},"accept":{"set":{"wanted":"\\"preparing\\""},"to":"moving"}},"timer":{"when":"chase.at != null","at":"chase.at","next":"chasing"}},"giving_up":{"call":{"tool":"order.refundAll","args":{"order":"id"}},"next":"closing"},"preparing":{"wait":{"paid":"booking","cancel":{"set":{"ending":"\\"cancelled\\""},"to":"closing"},"refunded":{"set":{"ending":"\\"refunded\\""},"to":"closing"},"unpaid":{},"processing":{},"ready":{"when":"fulfilment == \\"pickup\\"","set":{"wanted":"\\"ready\\""},"to":"moving"},"ship":{"when":"fulfilment == \\"delivery\\"","set":{"wanted":"\\"shipped\\"","tracking":"event.tracking"},"to":"moving"},"done":{"when":"paid","set":{"wanted":"\\"done\\""},"to":"moving"}},"timer":{"when":"!paid","at":"expiresAt","next":{"set":{"ending":"\\"expired\\""},"to":"closing"}}},"ready":{"wait":{"paid":"booking","cancel":{"set":{"ending":"\\"cancelled\\""},"to":"closing"},"refunded":{"set":{"ending":"\\"refunded\\""},"to":"closing"},"unpaid":{},"processing":{},"done":{"when":"paid","set":{"wanted":"\\"done\\""},"to":"moving"}},"timer":{"when":"!paid","at":"expiresAt","next":{"set":{"ending":"\\"expired\\""},"to":"closing"}}},"shipped":{"wait":{"paid":"booking","cancel":{"set":{"ending":"\\"cancelled\\""},"to":"closing"},"refunded":{"set":{"ending":"\\"refunded\\""},"to":"closing"},"unpaid":{},"processing":{},"done":{"when":"paid","set":{"wanted":"\\"done\\""},"to":"moving"}}},"moving":{"call":{"tool":"order.move","args":{"order":"id","status":"wanted","tracking":"tracking"},"save":"status"},"next":"resuming","refused":"resuming"},"resuming":{"choose":[{"when":"status == \\"awaiting_payment\\"","to":"awaiting_payment"},{"when":"status == \\"processing\\"","to":"processing"},{"when":"status == \\"confirmed\\"","to":"confirmed"},{"when":"status == \\"preparing\\"","to":"preparing"},{"when":"status == \\"ready\\"","to":"ready"},{"when":"status == \\"shipped\\"","to":"shipped"},{"to":"done"}]},"closing":{"call":{"tool":"order.close","args":{"order":"id","ending":"ending"}},"next":[{"when":"ending == \\"expired\\"","to":"expired"},{"to":"cancelled"}],"refused":[{"when":"paid","to":"resuming"},{"to":"just_paid"}]},"just_paid":{"wait":{"paid":"booking"}},"done":{"end":"done"},"expired":{"end":"expired"},"cancelled":{"end":"cancelled"},"refused":{"end":"refused","undo":true}}}
C6-bVr_4NOxJTWseY6EWDjQucLvdGSOTymgdA4V-uy4	1767614400950	{"name":"call.coupon.end","input":{"type":"object","properties":{"args":{"type":"object","properties":{"code":{"type":"string","pattern":"^[\\\\p{L}\\\\p{N}_-]{1,40}$"}},"required":["code"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"coupon.end","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
CIUW3F8z8HUPlbRl9-P-2FFHxH61YE3CfKp1CIVyM8I	1767614400950	{"name":"call.payment.withdraw","input":{"type":"object","properties":{"args":{"type":"object","properties":{"payment":{"type":"string"},"method":{"type":"string","enum":["stripe","telegram","stars","cash","transfer"]},"reference":{"type":["string","null"]}},"required":["payment","method","reference"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"boolean"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"payment.withdraw","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
CPP2UFJA6H8kzqxXVP0Pj959iPYrXzIMTesDs08fFv0	1767614400950	{"name":"call.group.link","input":{"type":"object","properties":{"args":{"type":"object","properties":{"chatId":{"type":"integer","minimum":-9007199254740991,"exclusiveMaximum":0},"title":{"type":"string","minLength":1,"maxLength":255,"personal":true}},"required":["chatId","title"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"group.link","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
DK-ni5DXm8ZtV9BwrIENzp06SdSgo3tgHTFjN4ZAy9Q	1767614400950	{"name":"call.assistant.finish","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"status":{"type":"string","enum":["answered","handedOver","failed"]}},"required":["id","status"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"assistant.finish","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
ENo9nOks2UHmTFity1ect67B5weJuuDvqsPMSw-bzZg	1767614400950	{"name":"call.import.drop","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"import.drop","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
ET-e2d6Nf4tIQ26ZsGPTbZXajFBm_UNddx-gQDpTLbU	1767614400950	{"name":"call.settings.change","input":{"type":"object","properties":{"args":{"type":"object","properties":{"name":{"type":"string","minLength":1,"maxLength":80},"timezone":{"type":"string"},"languages":{"minItems":1,"type":"array","items":{"type":"string","enum":["ar","de","en","es","fa","id","pt-BR","ru","uk","uz"]}},"language":{"type":"string","enum":["ar","de","en","es","fa","id","pt-BR","ru","uk","uz"]},"legalName":{"anyOf":[{"type":"string","minLength":1,"maxLength":200},{"type":"null"}]},"address":{"anyOf":[{"type":"string","minLength":1,"maxLength":300},{"type":"null"}]},"taxId":{"anyOf":[{"type":"string","minLength":1,"maxLength":60},{"type":"null"}]},"contact":{"anyOf":[{"type":"string","minLength":1,"maxLength":200},{"type":"null"}]},"terms":{"anyOf":[{"type":"string","minLength":1,"maxLength":20000},{"type":"null"}]},"invoiceYears":{"type":"integer","minimum":1,"maximum":30},"backupDays":{"type":"integer","minimum":1,"maximum":3650},"logo":{"anyOf":[{"type":"string","pattern":"^[0-9a-f]{32}$"},{"type":"null"}]},"paper":{"type":"string","enum":["A4","Letter"]},"taxIncluded":{"type":"boolean"},"taxRate":{"type":"integer","minimum":0,"maximum":1000000},"deliveryTaxRate":{"type":"integer","minimum":0,"maximum":1000000},"hours":{"anyOf":[{"maxItems":28,"type":"array","items":{"type":"object","properties":{"day":{"type":"integer","minimum":1,"maximum":7},"opens":{"type":"string","pattern":"^([01]\\\\d|2[0-3]):[0-5]\\\\d$"},"closes":{"type":"string","pattern":"^([01]\\\\d|2[0-3]):[0-5]\\\\d$"}},"required":["day","opens","closes"],"additionalProperties":false}},{"type":"null"}]},"prepMinutes":{"type":"integer","minimum":0,"maximum":1440},"slotMinutes":{"type":"integer","minimum":5,"maximum":240},"slotCapacity":{"anyOf":[{"type":"integer","minimum":1,"maximum":10000},{"type":"null"}]},"lowStock":{"anyOf":[{"type":"integer","minimum":0,"maximum":100000},{"type":"null"}]},"pickup":{"type":"boolean"},"zones":{"maxItems":50,"type":"array","items":{"type":"object","properties":{"id":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"},"name":{"type":"string","minLength":1,"maxLength":60},"fee":{"type":"integer","minimum":0,"maximum":99999999999},"minimum":{"type":"integer","minimum":0,"maximum":99999999999},"freeFrom":{"anyOf":[{"type":"integer","minimum":0,"maximum":99999999999},{"type":"null"}]},"postcodes":{"maxItems":1000,"type":"array","items":{"type":"string","minLength":1,"maxLength":12}}},"required":["id","name","fee","minimum","freeFrom"],"additionalProperties":false}},"takeStripe":{"type":"boolean"},"takeTelegram":{"type":"boolean"},"takeStars":{"type":"boolean"},"takeTransfer":{"type":"boolean"},"cash":{"type":"boolean"},"transfer":{"anyOf":[{"type":"string","minLength":1,"maxLength":1000},{"type":"null"}]},"transferQr":{"anyOf":[{"type":"string","minLength":1,"maxLength":600},{"type":"null"}]},"paymentMinutes":{"type":"integer","minimum":1,"maximum":1200},"byHandHours":{"type":"integer","minimum":1,"maximum":720},"unpaidOrders":{"type":"integer","minimum":1,"maximum":1000},"unpaidUnits":{"type":"integer","minimum":1,"maximum":100000},"modelRequests":{"type":"integer","minimum":0,"maximum":1000000},"modelRequestsEach":{"type":"integer","minimum":0,"maximum":1000000},"modelSeconds":{"type":"integer","minimum":1,"maximum":120},"stripeKey":{"anyOf":[{"type":"string","pattern":"^[sr]k_(live|test)_\\\\w{1,250}$","personal":true},{"type":"null"}]},"stripeWebhookSecret":{"anyOf":[{"type":"string","pattern":"^whsec_[\\\\w+/=]{1,250}$","personal":true},{"type":"null"}]},"providerToken":{"anyOf":[{"type":"string","pattern":"^\\\\d+:[\\\\w:-]{1,200}$","personal":true},{"type":"null"}]}},"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"settings.change","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
EejKMKtM1enT-N2wzoI3uM9Dq0s-Xovw-0RP_bHfbe8	1767614400950	{"name":"call.import.stage","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"hash":{"type":"string"},"chunks":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"},"sound":{"type":"boolean"}},"required":["hash","chunks","currency","sound"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"import.stage","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
Eu8WYvQ07Bu7tRBEFYZvr4YbVoynyv4kPpYlezvx_uw	1767614400950	{"name":"call.order.bill","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string"},"method":{"type":"string","enum":["stripe","telegram","stars","cash","transfer"]}},"required":["order","method"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"order.bill","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
F6vlJLkjxb-43eOnupdI_bqWcP4HUjBFmNd43UuquDk	1767614400950	{"name":"call.report.catchUp","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"on":{"type":"boolean"},"at":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["on","at"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"report.catchUp","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
FUU1K4IDHIGEH2E9u7VBrwCZ5nmJ1xDVAOFTFGpPV8M	1767614400950	{"name":"call.payment.noteDelay","input":{"type":"object","properties":{"args":{"type":"object","properties":{"payment":{"type":"string"}},"required":["payment"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"payment.noteDelay","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
FpkVZCTQKXuaiKvHt5VrCuG8lqkke9F8IBJNHOOVfCE	1767614400950	{"name":"flow_clock","input":{"type":"object","properties":{"name":{"type":"string"},"id":{"type":"string"},"since":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["name","id","since"],"additionalProperties":false},"fields":{"next":{"type":"object","properties":{"on":{"type":"boolean"},"at":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["on","at"],"additionalProperties":false}},"events":{},"budget":{"steps":null,"ms":null},"start":"striking","states":{"striking":{"call":{"tool":"flow.strike","args":{"name":"name","id":"id","since":"since"},"save":"next"},"next":[{"when":"next.on","to":"sleeping"},{"to":"stopped"}]},"sleeping":{"wait":{},"timer":{"at":"next.at","next":"striking"}},"stopped":{"end":"stopped"}}}
GoJE7x0uZBiCkUqiqgw88byKyH2bDB9JOIczah2tePk	1767614400950	{"name":"call.coupon.save","input":{"type":"object","properties":{"args":{"type":"object","properties":{"discount":{"anyOf":[{"type":"object","properties":{"percent":{"type":"number","exclusiveMinimum":0,"maximum":100}},"required":["percent"],"additionalProperties":false},{"type":"object","properties":{"amount":{"type":"integer","minimum":1,"maximum":99999999999}},"required":["amount"],"additionalProperties":false}]},"startsAt":{"anyOf":[{"type":"integer","minimum":0,"maximum":253370851200000},{"type":"null"}]},"endsAt":{"anyOf":[{"type":"integer","minimum":0,"maximum":253370851200000},{"type":"null"}]},"limit":{"anyOf":[{"type":"integer","minimum":0,"maximum":1000000000},{"type":"null"}]},"limitPerCustomer":{"anyOf":[{"type":"integer","minimum":1,"maximum":1000000000},{"type":"null"}]},"code":{"type":"string","pattern":"^[\\\\p{L}\\\\p{N}_-]{1,40}$"},"revision":{"anyOf":[{"type":"string","maxLength":64},{"type":"null"}]}},"required":["discount","startsAt","endsAt","limit","limitPerCustomer","code"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"coupon.save","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w	1767614400950	{"name":"customer","input":{"type":"object","properties":{"id":{"type":"string"},"telegram":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991,"personal":true},"name":{"type":"string","personal":true},"language":{"type":"string"}},"required":["id","telegram","name","language"],"additionalProperties":false},"fields":{"question":{"anyOf":[{"type":"string","pattern":"^[a-z]+(:[\\\\w.-]{1,40}){0,3}$"},{"type":"null"}]}},"events":{"cartChanged":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}},"languageChanged":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}},"erased":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}},"ask":{"kind":"command","schema":{"type":"object","properties":{"question":{"anyOf":[{"type":"string","pattern":"^[a-z]+(:[\\\\w.-]{1,40}){0,3}$"},{"type":"null"}]}},"required":["question"],"additionalProperties":false}},"rename":{"kind":"command","schema":{"type":"object","properties":{"name":{"type":"string","personal":true}},"required":["name"],"additionalProperties":false}}},"budget":{"steps":null,"ms":null},"start":"saving","states":{"saving":{"call":{"tool":"customer.save","args":{"id":"id","telegram":"telegram","name":"name","language":"language"}},"next":"idle"},"idle":{"wait":{"ask":{"set":{"question":"event.question"}},"rename":{"set":{"name":"event.name"},"to":"saving"},"cartChanged":"syncingCart","languageChanged":"syncingLanguage","erased":"erased"}},"syncingCart":{"call":{"tool":"customer.sync","args":{"id":"id","change":"\\"cart\\""}},"next":"idle"},"syncingLanguage":{"call":{"tool":"customer.sync","args":{"id":"id","change":"\\"language\\""}},"next":"idle"},"erased":{"end":"erased"}}}
HkO0f518DIAFK-Z9biXvZHvkxanVbKSJURu_DSupc8w	1767614400950	{"name":"call.assistant.resume","input":{"type":"object","properties":{"args":{"type":"object","properties":{"person":{"type":"string"}},"required":["person"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"assistant.resume","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
Hktlu4PgpEANqhYXAzENQzCwQu3qUCVecsfTRtQV8qM	1767614400950	{"name":"call.flow.admit","input":{"type":"object","properties":{"args":{"type":"object","properties":{"flow":{"type":"string"},"customer":{"type":"string"},"order":{"type":"string"}},"required":["flow"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"flow.admit","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
IDEliKraEWI0iOpUuEAZoa4ZZkCZSKiC1XIGz2_XQ5s	1767614400950	{"name":"broadcast","input":{"type":"object","properties":{"id":{"type":"string"},"author":{"type":"string"},"texts":{"minItems":1,"type":"array","items":{"type":"object","properties":{"language":{"type":"string","enum":["ar","de","en","es","fa","id","pt-BR","ru","uk","uz"]},"text":{"type":"string","minLength":1,"maxLength":3000,"personal":true}},"required":["language","text"],"additionalProperties":false}},"preview":{"type":"boolean"}},"required":["id","author","texts","preview"],"additionalProperties":false},"fields":{"feeding":{"type":"object","properties":{"done":{"type":"boolean"},"pauseMs":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["done","pauseMs"],"additionalProperties":false}},"events":{"cancel":{"kind":"command","schema":{"type":"object","properties":{},"additionalProperties":false}}},"budget":{"steps":null,"ms":null},"start":"opening","states":{"opening":{"call":{"tool":"broadcast.open","args":{"id":"id","author":"author","texts":"texts","preview":"preview"},"save":"feeding","as":"starter"},"next":[{"when":"feeding.done","to":"done"},{"to":"toppingUp"}],"refused":"refused"},"toppingUp":{"call":{"tool":"broadcast.feed","args":{"id":"id","pauseMs":"feeding.pauseMs"},"save":"feeding"},"next":[{"when":"feeding.done","to":"done"},{"to":"sending"}]},"sending":{"wait":{"cancel":"cancelling"},"timer":{"at":"now + feeding.pauseMs","next":"toppingUp"}},"cancelling":{"call":{"tool":"broadcast.cancel","args":{"id":"id"}},"next":"cancelled"},"done":{"end":"done"},"cancelled":{"end":"cancelled"},"refused":{"end":"refused"}}}
ITViFEMZs_2zIwPSHd5OZfwVrYcTfKlTazddnHa-Yxc	1767614400950	{"name":"call.broadcast.feed","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"pauseMs":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["id","pauseMs"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"done":{"type":"boolean"},"pauseMs":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["done","pauseMs"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"broadcast.feed","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
J0V2upXu84eYsJtRynoACNPWmuZegDYbgES3jkawdM4	1767614400950	{"name":"call.token.revoke","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"integer","minimum":1,"maximum":2147483647}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"token.revoke","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
JQYy7CKKEKBIvAJ0eZk11WJ4-fQYsBSQ3mcuQO3C1S4	1767614400950	{"name":"call.chat.ask","input":{"type":"object","properties":{"args":{"type":"object","properties":{"to":{"type":"string","enum":["customer","staff","managers","owners"]},"words":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"type":"string"}},"blanks":{"type":"array","items":{"type":"object","properties":{"value":{"anyOf":[{"anyOf":[{"type":"string","maxLength":3000},{"type":"number"},{"type":"boolean"}]},{"type":"null"}]},"personal":{"anyOf":[{"type":"string","reference":true},{"type":"null"}]},"money":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string","pattern":"^[A-Z]{3}$"},"time":{"anyOf":[{"type":"integer","minimum":0,"maximum":253370764800000},{"type":"null"}]}},"additionalProperties":false}},"button":{"anyOf":[{"type":"string","enum":["menu","cart","orders"]},{"type":"null"}]},"customer":{"type":["string","null"]},"question":{"type":"object","properties":{"kind":{"type":"string","enum":["text","number","amount","choice"]},"choices":{"type":"array","items":{"type":"object","properties":{"value":{"type":"string"},"label":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"type":"string"}}},"required":["value","label"],"additionalProperties":false}},"min":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"max":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["kind","choices"],"additionalProperties":false},"session":{"type":"string"},"closesAt":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["to","words","blanks","customer","question","session","closesAt"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"chat.ask","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
JZ0sGQfA43y4JnhZqL05320OjeQNrlBOdhasXHLfC-E	1767614400950	{"name":"call.flow.add","input":{"type":"object","properties":{"args":{"type":"object","properties":{"source":{"type":"string","maxLength":50000}},"required":["source"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"name":{"type":"string","pattern":"^[a-z][a-z\\\\d-]{0,29}$"},"hash":{"type":"string","maxLength":64},"awaitsApproval":{"type":"boolean"}},"required":["name","hash","awaitsApproval"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"flow.add","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
Jl_3_LTUZCNmuwp9nDpl-EzPqbu3_yRV72wTCZzgu5E	1767614400950	{"name":"call.assistant.drop","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"assistant.drop","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
JpGKjbL3CHXJVpNTPFZhdQQPqK6Hdu9lTntvG5kPNQ0	1767614400950	{"name":"call.assistant.open","input":{"type":"object","properties":{"args":{"type":"object","properties":{"text":{"type":"string","reference":true},"message":{"anyOf":[{"type":"integer","minimum":1,"maximum":2147483647},{"type":"null"}]},"id":{"type":"string"},"person":{"type":"string"}},"required":["text","message","id","person"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"assistant.open","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
KUnOP3FlwVXkI2JARddQTOqmp9jCz7IuzmyuVSHh-eM	1767614400950	{"name":"import","input":{"type":"object","properties":{"id":{"type":"string"},"options":{"type":"object","properties":{"stock":{"type":"boolean"},"pictures":{"type":"boolean"},"map":{"type":"object","propertyNames":{"type":"string","enum":["title","price","compareAt","category","description","sku","stock","option1","option2","option3","pictures","visible","currency","handle"]},"additionalProperties":{"type":"string","maxLength":255}}},"required":["stock","pictures","map"],"additionalProperties":false}},"required":["id","options"],"additionalProperties":false},"fields":{"staged":{"type":"object","properties":{"hash":{"type":"string"},"chunks":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"},"sound":{"type":"boolean"}},"required":["hash","chunks","currency","sound"],"additionalProperties":false}},"events":{"revise":{"kind":"command","schema":{"type":"object","properties":{"options":{"type":"object","properties":{"stock":{"type":"boolean"},"pictures":{"type":"boolean"},"map":{"type":"object","propertyNames":{"type":"string","enum":["title","price","compareAt","category","description","sku","stock","option1","option2","option3","pictures","visible","currency","handle"]},"additionalProperties":{"type":"string","maxLength":255}}},"required":["stock","pictures","map"],"additionalProperties":false}},"required":["options"],"additionalProperties":false}},"apply":{"kind":"command","schema":{"type":"object","properties":{"hash":{"type":"string"}},"required":["hash"],"additionalProperties":false}}},"budget":{"steps":1000,"ms":null},"start":"opening","states":{"opening":{"call":{"tool":"import.open","args":{"id":"id","options":"options"},"undo":{"tool":"import.drop","args":{"id":"id"}}},"next":"staging","refused":"gone"},"staging":{"call":{"tool":"import.stage","args":{"id":"id"},"save":"staged"},"next":"showing","refused":"gone"},"showing":{"call":{"tool":"import.show","args":{"id":"id","staged":"staged"}},"next":"previewed"},"previewed":{"wait":{"apply":{"when":"staged.sound && event.hash == staged.hash","to":"applying"},"revise":{"set":{"options":"event.options"},"to":"opening"}},"timer":{"at":"now + 86400000","next":"gone"}},"applying":{"call":{"tool":"import.apply","args":{"id":"id","staged":"staged"}},"next":"applied","refused":"opening"},"applied":{"end":"applied"},"gone":{"end":"discarded"}}}
Kud1vvw00MCP3FauH4nXHHp1ffpkdV4BfaTGkUTQmG8	1767614400950	{"name":"call.payment.show","input":{"type":"object","properties":{"args":{"type":"object","properties":{"payment":{"type":"string"},"offer":{"type":"object","properties":{"reference":{"type":["string","null"]},"url":{"type":["string","null"]}},"required":["reference","url"],"additionalProperties":false}},"required":["payment","offer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"payment.show","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
LlYIUbfUlpZDBAKfuToFzJiniGiDSd4WsjBLS06yo58	1767614400950	{"name":"refund","input":{"type":"object","properties":{"wanted":{"type":"object","properties":{"refund":{"type":"string"},"method":{"type":"string","enum":["stripe","telegram","stars","cash","transfer"]},"charge":{"type":"string"},"amount":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"},"since":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"telegram":{"type":"string","reference":true}},"required":["refund","method","charge","amount","currency","since","telegram"],"additionalProperties":false}},"required":["wanted"],"additionalProperties":false},"fields":{"outcome":{"type":"object","properties":{"status":{"type":"string","enum":["pending","succeeded","failed"]},"reference":{"type":["string","null"]}},"required":["status","reference"],"additionalProperties":false},"problem":{"type":["string","null"]}},"events":{},"budget":{"steps":1000,"ms":null},"start":"sending","states":{"sending":{"call":{"tool":"refund.send","args":"wanted","save":"outcome"},"next":{"set":{"problem":"null"},"to":"recording"},"refused":{"set":{"outcome":{"status":"\\"failed\\"","reference":"null"},"problem":"refusal.code"},"to":"recording"}},"recording":{"call":{"tool":"refund.record","args":{"refund":"wanted.refund","outcome":"outcome","problem":"problem"}},"next":[{"when":"outcome.status == \\"failed\\"","to":"failed"},{"to":"sent"}]},"sent":{"end":"sent"},"failed":{"end":"failed"}}}
LqFI0iqLHkPmg8q_b5jdICwf70Riv9EJJr81OVRgaU8	1767614400950	{"name":"assistant","input":{"type":"object","properties":{"id":{"type":"string"},"person":{"type":"string"},"text":{"type":"string","minLength":1,"maxLength":3000,"personal":true},"message":{"anyOf":[{"type":"integer","minimum":1,"maximum":2147483647},{"type":"null"}]}},"required":["id","person","text","message"],"additionalProperties":false},"fields":{"round":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"move":{"type":"object","properties":{"wants":{"type":"string","enum":["act","answer","handOver"]},"reply":{"type":"string","reference":true}},"required":["wants","reply"],"additionalProperties":false},"confirmation":{"type":["string","null"]},"standing":{"type":"string","enum":["waiting","declined","settled"]}},"events":{"answered":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}}},"budget":{"steps":1000,"ms":null},"start":"opening","states":{"opening":{"call":{"tool":"assistant.open","as":"starter","args":{"id":"id","person":"person","text":"text","message":"message"},"undo":{"tool":"assistant.drop","args":{"id":"id"}}},"next":{"set":{"round":"0"},"to":"thinking"},"refused":"refused"},"thinking":{"call":{"tool":"assistant.think","args":{"id":"id","round":"round"},"save":"move"},"next":[{"when":"move.wants == \\"act\\"","to":"acting"},{"when":"move.wants == \\"handOver\\"","to":"handingOver"},{"to":"answering"}],"refused":"fallingBack"},"acting":{"call":{"tool":"assistant.act","args":{"id":"id","round":"round"},"save":"confirmation"},"next":[{"when":"confirmation == null","set":{"round":"round + 1"},"to":"thinking"},{"to":"confirming"}],"refused":"fallingBack"},"confirming":{"wait":{"answered":"checking"},"timer":{"at":"now + 900000","next":"kept"}},"checking":{"call":{"tool":"assistant.check","args":{"person":"person","confirmation":"confirmation"},"save":"standing"},"next":[{"when":"standing == \\"waiting\\"","to":"confirming"},{"when":"standing == \\"declined\\"","to":"kept"},{"set":{"round":"round + 1"},"to":"thinking"}]},"answering":{"call":{"tool":"assistant.finish","args":{"id":"id","status":"\\"answered\\""}},"next":"kept"},"handingOver":{"call":{"tool":"assistant.finish","args":{"id":"id","status":"\\"handedOver\\""}},"next":"kept"},"fallingBack":{"call":{"tool":"assistant.finish","args":{"id":"id","status":"\\"failed\\""}},"next":"kept"},"kept":{"wait":{},"timer":{"at":"now + 3600000","next":"done"}},"done":{"end":"done","undo":true},"refused":{"end":"refused"}}}
M5Lvn4reDYvPsmv0l58kIrbzDSue38TI8hEDIXyG0dI	1767614400950	{"name":"call.catalog.renameCategory","input":{"type":"object","properties":{"args":{"type":"object","properties":{"from":{"type":"string","minLength":1,"maxLength":255},"to":{"type":"string","minLength":1,"maxLength":255}},"required":["from","to"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"catalog.renameCategory","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
M7bmVFMObqmtMEtG86fhE4UVveGf5H621L_nPZv8mJg	1767614400950	{"name":"call.chat.say","input":{"type":"object","properties":{"args":{"type":"object","properties":{"to":{"type":"string","enum":["customer","staff","managers","owners"]},"words":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"type":"string"}},"blanks":{"type":"array","items":{"type":"object","properties":{"value":{"anyOf":[{"anyOf":[{"type":"string","maxLength":3000},{"type":"number"},{"type":"boolean"}]},{"type":"null"}]},"personal":{"anyOf":[{"type":"string","reference":true},{"type":"null"}]},"money":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string","pattern":"^[A-Z]{3}$"},"time":{"anyOf":[{"type":"integer","minimum":0,"maximum":253370764800000},{"type":"null"}]}},"additionalProperties":false}},"button":{"anyOf":[{"type":"string","enum":["menu","cart","orders"]},{"type":"null"}]},"customer":{"type":["string","null"]}},"required":["to","words","blanks","customer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"chat.say","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
MN2Cez43lUYNA01vJ-6E4IWfBH_cNsJUr88Q0F7lfXQ	1767614400950	{"name":"call.order.chase","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string"}},"required":["order"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"verdict":{"type":"string","enum":["wait","expired","unaccepted"]},"at":{"anyOf":[{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},{"type":"null"}]}},"required":["verdict","at"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"order.chase","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI	1767614400950	{"name":"payment","input":{"type":"object","properties":{"sale":{"type":"object","properties":{"payment":{"type":"string"},"method":{"type":"string","enum":["stripe","telegram","stars","cash","transfer"]},"title":{"type":"string"},"description":{"type":"string"},"amount":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"},"language":{"type":"string"},"since":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"expiresAt":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["payment","method","title","description","amount","currency","language","since","expiresAt"],"additionalProperties":false}},"required":["sale"],"additionalProperties":false},"fields":{"offer":{"type":"object","properties":{"reference":{"type":["string","null"]},"url":{"type":["string","null"]}},"required":["reference","url"],"additionalProperties":false},"withdrawn":{"type":"boolean"},"reason":{"type":"string"}},"events":{"paid":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}},"processing":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}},"closed":{"kind":"hint","schema":{"type":"object","properties":{"reason":{"type":"string"}},"required":["reason"],"additionalProperties":false}},"stop":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}}},"budget":{"steps":1000,"ms":null},"start":"starting","states":{"starting":{"call":{"tool":"payment.start","args":{"payment":"sale.payment"},"undo":{"tool":"payment.close","args":{"payment":"sale.payment","reason":"\\"stopped\\""}}},"next":"offering","refused":"unpaid"},"offering":{"call":{"tool":"payment.offer","args":"sale","save":"offer"},"next":"showing","refused":{"set":{"reason":"refusal.code"},"to":"closing"}},"showing":{"call":{"tool":"payment.show","args":{"payment":"sale.payment","offer":"offer"}},"next":"open","refused":"withdrawing"},"open":{"wait":{"paid":"paid","processing":"notingDelay","closed":{"set":{"reason":"event.reason"},"to":"closing"},"stop":"withdrawing"},"timer":{"at":"sale.expiresAt","next":"withdrawing"}},"withdrawing":{"call":{"tool":"payment.withdraw","args":{"payment":"sale.payment","method":"sale.method","reference":"offer.reference"},"save":"withdrawn"},"next":[{"when":"withdrawn","set":{"reason":"\\"stopped\\""},"to":"closing"},{"to":"undecided"}]},"undecided":{"wait":{"paid":"paid","processing":"notingDelay","closed":{"set":{"reason":"event.reason"},"to":"closing"}},"timer":{"at":"now + 20000","next":"withdrawing"}},"notingDelay":{"call":{"tool":"payment.noteDelay","args":{"payment":"sale.payment"}},"next":"clearing"},"clearing":{"wait":{"paid":"paid","closed":{"set":{"reason":"event.reason"},"to":"closing"}}},"closing":{"call":{"tool":"payment.close","args":{"payment":"sale.payment","reason":"reason"}},"next":"unpaid"},"paid":{"end":"paid"},"unpaid":{"end":"unpaid"}}}
NEFivJ1LnMBMEcOBZJipR7TejpruI1NugbNtmNxK8MA	1767614400950	{"name":"call.attention.settle","input":{"type":"object","properties":{"args":{"type":"object","properties":{"item":{"type":"integer","minimum":1,"maximum":2147483647},"action":{"type":"string"}},"required":["item","action"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"attention.settle","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
NqD1GNgtHDoVjnSDqDlM9ZKiTusPdCTCNe9ASs39YfM	1767614400950	{"name":"call.privacy.erase","input":{"type":"object","properties":{"args":{"type":"object","properties":{"customer":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"}},"required":["customer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"$ref":"#/$defs/Erasure","$defs":{"Erasure":{"type":"object","properties":{"status":{"type":"string","enum":["not_asked","waiting","erased"]},"waitsFor":{"type":"array","items":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}}},"required":["status","waitsFor"],"additionalProperties":false}}}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"privacy.erase","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
OAU6Jtu0HG8KXTn-hgCVunifIr3_ebABF7u1Uu28BM4	1767614400950	{"name":"call.report.schedule","input":{"type":"object","properties":{"args":{"type":"object","properties":{"kind":{"type":"string","enum":["sales","ledger","close","stock","documents"]},"every":{"type":"string","enum":["day","week","month"]},"format":{"anyOf":[{"type":"string","enum":["pdf","xlsx","csv","zip"]},{"type":"null"}]}},"required":["kind","every","format"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"report.schedule","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
ORfP8ufcqf-gaOd7PsexIIgaA7t7kyPa6EK13NwWopQ	1767614400950	{"name":"menus","input":{"type":"object","properties":{"language":{"type":"string"},"at":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["language","at"],"additionalProperties":false},"fields":{"round":{"type":"object","properties":{"after":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"done":{"type":"boolean"}},"required":["after","done"],"additionalProperties":false}},"events":{},"budget":{"steps":null,"ms":null},"start":"gathering","states":{"gathering":{"wait":{},"timer":{"at":"at","next":{"set":{"round":{"after":"0","done":"false"}},"to":"toppingUp"}}},"toppingUp":{"call":{"tool":"customer.rewordMenus","args":{"language":"language","after":"round.after"},"save":"round"},"next":[{"when":"round.done","to":"done"},{"to":"sending"}]},"sending":{"wait":{},"timer":{"at":"now + 15000","next":"toppingUp"}},"done":{"end":"done"}}}
OW7-wG5CR1vRm5iRDLjtHJAXzpHhMGYBoVtgBMFbQto	1767614400950	{"name":"call.webhook.send","input":{"type":"object","properties":{"args":{"type":"object","properties":{"flow":{"type":"string"},"state":{"type":"string"},"url":{"type":"string"},"at":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"data":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{}},"personal":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"personal":true}}},"required":["flow","state","url","at","data","personal"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"webhook.send","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
ObVp11Bxesri6Bmrk_7r3fz9yKIoKZiQYDCNKJE0teg	1767614400950	{"name":"call.wording.change","input":{"type":"object","properties":{"args":{"type":"object","properties":{"language":{"type":"string","enum":["ar","de","en","es","fa","id","pt-BR","ru","uk","uz"]},"key":{"type":"string","minLength":1,"maxLength":200},"text":{"anyOf":[{"type":"string","minLength":1,"maxLength":1000},{"type":"null"}]}},"required":["language","key","text"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"wording.change","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
PG5VSOGv4Ngj9TxddXt8RNC61rHmqEzjXdkwggP_nZc	1767614400950	{"name":"call.order.read","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string"}},"required":["order"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"number":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"customer":{"type":"string"},"status":{"type":"string"},"fulfilment":{"type":"string"},"method":{"type":"string"},"paid":{"type":"boolean"},"total":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"},"createdAt":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"lines":{"type":"array","items":{"type":"object","properties":{"product":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"variant":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"title":{"type":"string"},"quantity":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"unitPrice":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["product","variant","title","quantity","unitPrice"],"additionalProperties":false}},"name":{"reference":true,"type":["string","null"]},"address":{"reference":true,"type":["string","null"]},"phone":{"reference":true,"type":["string","null"]},"note":{"reference":true,"type":["string","null"]}},"required":["number","customer","status","fulfilment","method","paid","total","currency","createdAt","lines","name","address","phone","note"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"order.read","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
Pm-ZhFpzV2d1LUPgdPe7-a0l0-aBVJWP5SRwsZ7dPIg	1767614400950	{"name":"call.report.drop","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"report.drop","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
Qd4KiRwQot0yKqDVbvY9p9LL1BI471Y4bVywi680epg	1767614400950	{"name":"call.customer.setLanguage","input":{"type":"object","properties":{"args":{"type":"object","properties":{"customer":{"type":"string"},"language":{"type":"string","enum":["ar","de","en","es","fa","id","pt-BR","ru","uk","uz"]}},"required":["customer","language"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"customer.setLanguage","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
QshNqR9lexN_IIh17Qv8i1w2zNNijsLcNSeC2_H9kns	1767614400950	{"name":"call.refund.observe","input":{"type":"object","properties":{"args":{"type":"object","properties":{"charge":{"type":"string"},"reference":{"type":"string"},"refund":{"type":"string"},"amount":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"status":{"type":"string","enum":["pending","succeeded","failed"]},"madeAt":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["charge","reference","amount","status"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"refund.observe","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
S8zoXU7rLTh2ry8G9PFR9w6glgosF51drQPzueCwxtU	1767614400950	{"name":"call.charge.recordFees","input":{"type":"object","properties":{"args":{"type":"object","properties":{"fees":{"type":"array","items":{"type":"object","properties":{"charge":{"type":"string"},"amount":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"}},"required":["charge","amount","currency"],"additionalProperties":false}}},"required":["fees"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"charge.recordFees","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
SUsDZwUY1ZxsxtbC18ZAhvfBPgyV7ENzIYPMmNaed9M	1767614400950	{"name":"call.flow.noteProblem","input":{"type":"object","properties":{"args":{"type":"object","properties":{"problem":{"type":"string"}},"required":["problem"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"flow.noteProblem","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
UINlDN3IZFSQs8RdNTZy-oamjTr_wpvBi8qWpv01eIo	1767614400950	{"name":"call.shop.pause","input":{"type":"object","properties":{"args":{"type":"object","properties":{"paused":{"type":"boolean"}},"required":["paused"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"shop.pause","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
Uc2SLTxdveKsnBMev_MvyDmKf-mUJ3O98otk5MI_dKE	1767614400950	{"name":"report","input":{"type":"object","properties":{"id":{"type":"string"},"person":{"type":"string"},"wanted":{"type":"object","properties":{"kind":{"type":"string","enum":["sales","ledger","close","stock","documents"]},"format":{"type":"string","enum":["pdf","xlsx","csv","zip"]},"from":{"type":"string","format":"date","pattern":"^(?:(?:\\\\d\\\\d[2468][048]|\\\\d\\\\d[13579][26]|\\\\d\\\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\\\d|30)|(?:02)-(?:0[1-9]|1\\\\d|2[0-8])))$"},"to":{"type":"string","format":"date","pattern":"^(?:(?:\\\\d\\\\d[2468][048]|\\\\d\\\\d[13579][26]|\\\\d\\\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\\\d|30)|(?:02)-(?:0[1-9]|1\\\\d|2[0-8])))$"}},"required":["kind","format","from","to"],"additionalProperties":false},"language":{"type":"string"},"toChat":{"type":"boolean"}},"required":["id","person","wanted","language","toChat"],"additionalProperties":false},"fields":{"made":{"type":"object","properties":{"size":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"hash":{"type":"string"}},"required":["size","hash"],"additionalProperties":false},"problem":{"type":"object","properties":{"code":{"type":"string"},"detail":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"$ref":"#/$defs/__schema0"}}},"required":["code","detail"],"additionalProperties":false,"$defs":{"__schema0":{"anyOf":[{"type":"string"},{"type":"number"},{"type":"boolean"},{"type":"null"},{"type":"array","items":{"$ref":"#/$defs/__schema0"}},{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"$ref":"#/$defs/__schema0"}}]}}}},"events":{"discarded":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}}},"budget":{"steps":1000,"ms":null},"start":"opening","states":{"opening":{"call":{"tool":"report.open","args":{"id":"id","person":"person","wanted":"wanted","language":"language","toChat":"toChat"},"undo":{"tool":"report.drop","args":{"id":"id"}},"as":"starter"},"next":"making","refused":"refused"},"making":{"call":{"tool":"report.make","args":{"id":"id"},"save":"made"},"next":"delivering","refused":{"set":{"problem":"refusal"},"to":"failing"}},"delivering":{"call":{"tool":"report.deliver","args":{"id":"id","made":"made"}},"next":"kept"},"failing":{"call":{"tool":"report.fail","args":{"id":"id","problem":"problem"}},"next":"kept"},"kept":{"wait":{"discarded":"discarded"},"timer":{"at":"now + 604800000","next":"expired"}},"expired":{"end":"expired","undo":true},"discarded":{"end":"discarded"},"refused":{"end":"refused"}}}
UhA2lTVMGjfNrPK53l8CTHBDcN_BKjuOqZ9-1_4P-wg	1767614400950	{"name":"denial","input":{"type":"object","properties":{"about":{"type":"string"},"command":{"type":"string"},"rule":{"type":["string","null"]}},"required":["about","command","rule"],"additionalProperties":false},"fields":{},"events":{},"budget":{"steps":1000,"ms":null},"start":"denied","states":{"denied":{"end":"denied"}}}
UlDNQVOgEMxOfb9BFe9b7eg79sxudfpSnp2OwgUQnyo	1767614400950	{"name":"call.assistant.check","input":{"type":"object","properties":{"args":{"type":"object","properties":{"person":{"type":"string"},"confirmation":{"type":["string","null"]}},"required":["person","confirmation"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"string","enum":["waiting","declined","settled"]}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"assistant.check","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
W3w0ETb0R_ki07cMzpU2JueFSCSqAWCDd0VCYUWE18I	1767614400950	{"name":"call.order.move","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string"},"status":{"type":"string","enum":["awaiting_payment","processing","confirmed","preparing","ready","shipped","done","expired","cancelled"]},"tracking":{"anyOf":[{"type":"string","reference":true},{"type":"null"}]}},"required":["order","status","tracking"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"string","enum":["awaiting_payment","processing","confirmed","preparing","ready","shipped","done","expired","cancelled"]}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"order.move","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
WGpK6W61V7ryemGOKDj_7wZSLJh_xPXmwRw2pT0IkEc	1767614400950	{"name":"call.accounts.move","input":{"type":"object","properties":{"args":{"type":"object","properties":{"bot":{"type":["string","null"]},"stripe":{"type":["string","null"]}},"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"moved":{"type":"boolean"}},"required":["moved"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"accounts.move","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
WJ0f189SzS5qS0goKUOJJlq-YdGHwBjibR9sTL8zxSw	1767614400950	{"name":"call.order.stopPayment","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string"}},"required":["order"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"boolean"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"order.stopPayment","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
WXJzNCgdq0wShC8x8XqbWseqXJOGsvV0nwDx7NLHNg8	1767614400950	{"name":"call.report.fail","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"problem":{"type":"object","properties":{"code":{"type":"string"},"detail":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"$ref":"#/$defs/__schema0"}}},"required":["code","detail"],"additionalProperties":false}},"required":["id","problem"],"additionalProperties":false}},"required":["args"],"additionalProperties":false,"$defs":{"__schema0":{"anyOf":[{"type":"string"},{"type":"number"},{"type":"boolean"},{"type":"null"},{"type":"array","items":{"$ref":"#/$defs/__schema0"}},{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"$ref":"#/$defs/__schema0"}}]}}},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"report.fail","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
WqO88sVr_0u_aS1gNzqiUpukqN1qZfF14kZPEVsM2aY	1767614400950	{"name":"call.support.reply","input":{"type":"object","properties":{"args":{"type":"object","properties":{"conversation":{"type":"string"},"customer":{"type":"string"},"key":{"type":"string"},"text":{"type":"string","reference":true},"order":{"type":["string","null"]}},"required":["conversation","customer","key","text","order"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"support.reply","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
XAu2Yc7zhnd3YyZyNfPrmFieVYD3DAXdeiJKATj2S9g	1767614400950	{"name":"call.journal.seal","input":{"type":"object","properties":{"args":{"type":"object","properties":{},"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"$ref":"#/$defs/Seal","$defs":{"Seal":{"type":"object","properties":{"number":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"digest":{"type":"string"},"previous":{"type":["string","null"]},"at":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"sessions":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["number","digest","previous","at","sessions"],"additionalProperties":false}}}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"journal.seal","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
XadzWB4i4n8pcYEs8GCBp9Da1VzYS9K2lzOvD11OqKo	1767614400950	{"name":"call.cart.choose","input":{"type":"object","properties":{"args":{"type":"object","properties":{"fulfilment":{"type":"string","enum":["pickup","delivery"]},"zone":{"anyOf":[{"type":"string","pattern":"^[\\\\w.-]{1,40}$"},{"type":"null"}]},"slot":{"anyOf":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"null"}]},"postcode":{"anyOf":[{"type":"string","minLength":1,"maxLength":12,"personal":true},{"type":"null"}]},"coupon":{"anyOf":[{"type":"string","minLength":1,"maxLength":40},{"type":"null"}]},"address":{"anyOf":[{"type":"string","minLength":1,"maxLength":300,"personal":true},{"type":"null"}]},"phone":{"anyOf":[{"type":"string","minLength":1,"maxLength":40,"personal":true},{"type":"null"}]},"note":{"anyOf":[{"type":"string","minLength":1,"maxLength":2000,"personal":true},{"type":"null"}]},"company":{"anyOf":[{"type":"string","minLength":1,"maxLength":200,"personal":true},{"type":"null"}]},"taxId":{"anyOf":[{"type":"string","minLength":1,"maxLength":60,"personal":true},{"type":"null"}]},"customer":{"type":"string"}},"required":["customer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"cart.choose","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
XhPFguq3VE3aAG5Myev0UllK8rWS1KzwPJ0fR-OaKbM	1767614400950	{"name":"call.assistant.act","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"round":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["id","round"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":["string","null"]}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"assistant.act","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
Y3Wy-Fmbey7KMTO8tsfclgICvHw3p2fKuMVcKQHuA3s	1767614400950	{"name":"call.refund.request","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"},"what":{"anyOf":[{"type":"object","properties":{"all":{"type":"boolean","const":true}},"required":["all"],"additionalProperties":false},{"type":"object","properties":{"lines":{"maxItems":100,"type":"array","items":{"type":"object","properties":{"index":{"type":"integer","minimum":0,"maximum":9007199254740991},"quantity":{"type":"integer","minimum":1,"maximum":999}},"required":["index","quantity"],"additionalProperties":false}},"delivery":{"type":"boolean"}},"required":["lines"],"additionalProperties":false},{"type":"object","properties":{"amount":{"type":"integer","minimum":1,"maximum":9007199254740991}},"required":["amount"],"additionalProperties":false}]},"reason":{"anyOf":[{"type":"string","minLength":1,"maxLength":500,"personal":true},{"type":"null"}]},"restock":{"type":"boolean"}},"required":["order","what","reason","restock"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"id":{"type":"string"},"amount":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["id","amount"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"refund.request","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
_WFP20Z3pWeQ9xkC8AAEbazXKtx3y5oWj-_uvvGOBBA	1767614400950	{"name":"call.refund.confirm","input":{"type":"object","properties":{"args":{"type":"object","properties":{"refund":{"type":"string"}},"required":["refund"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"refund.confirm","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
__g6ZX5KWzV1RFvS2Hp3d9AQiNDCCXmpNEPxL7sYseQ	1767614400950	{"name":"call.flow.readAnswer","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"flow.readAnswer","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
_j3ciT-dLNgohDgzImz_uXXepi4LOm26GLVvhWotmLM	1767614400950	{"name":"call.attention.raise","input":{"type":"object","properties":{"args":{"type":"object","properties":{"session":{"type":"string"},"incident":{"type":"object","properties":{"kind":{"type":"string","enum":["parked","leftover","uncertain"]},"detail":{"type":"string"}},"required":["kind","detail"],"additionalProperties":false}},"required":["session","incident"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"attention.raise","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
bSZdKCwLeT99tEh9URj8eVVHpaeK_B5mKfHHQK0KAC0	1767614400950	{"name":"call.catalog.remove","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"integer","minimum":1,"maximum":2147483647}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"catalog.remove","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
bXbAp0torkT15A8SuAvArOROqk5fYzFcZfVjRQ54iRY	1767614400950	{"name":"call.assistant.think","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"round":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["id","round"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"wants":{"type":"string","enum":["act","answer","handOver"]},"reply":{"type":"string","reference":true}},"required":["wants","reply"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"assistant.think","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
cjkDInackIQKdRLARrsMWES1vkSluNOZ9suvn1PN9HM	1767614400950	{"name":"call.policy.save","input":{"type":"object","properties":{"args":{"type":"object","properties":{"policy":{"type":"object","properties":{"refunds":{"default":{"roles":["manager"],"limits":{},"approveAbove":null},"type":"object","properties":{"roles":{"default":["manager"],"maxItems":2,"type":"array","items":{"type":"string","enum":["staff","manager"]}},"limits":{"default":{},"type":"object","properties":{"staff":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"type":"integer","minimum":0,"maximum":99999999999}},"manager":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"type":"integer","minimum":0,"maximum":99999999999}}},"additionalProperties":false},"approveAbove":{"default":null,"anyOf":[{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"type":"integer","minimum":0,"maximum":99999999999}},{"type":"null"}]}},"required":["roles","limits","approveAbove"],"additionalProperties":false},"secondPerson":{"default":[],"maxItems":5,"type":"array","items":{"type":"string","enum":["products","coupons","broadcasts","cancellations","settings"]}},"rules":{"default":[],"maxItems":50,"type":"array","items":{"type":"object","properties":{"id":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"},"tools":{"minItems":1,"maxItems":50,"type":"array","items":{"type":"string","maxLength":100}},"when":{"default":"true","type":"string","minLength":1,"maxLength":1000},"effect":{"type":"string","enum":["deny","approve"]}},"required":["id","when","effect"],"additionalProperties":false}},"trustModel":{"default":[],"maxItems":50,"type":"array","items":{"type":"string","maxLength":100}}},"required":["refunds","secondPerson","rules","trustModel"],"additionalProperties":false},"after":{"type":"integer","minimum":0,"maximum":9007199254740991}},"required":["policy"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"version":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["version"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"policy.save","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
dEbLG3T4oMziChfPAsX4_j5hPS9LhjwDxXt_WdaqwqU	1767614400950	{"name":"call.report.deliver","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"made":{"type":"object","properties":{"size":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"hash":{"type":"string"}},"required":["size","hash"],"additionalProperties":false}},"required":["id","made"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"report.deliver","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
fOlS_BRTmM8oDLAKh9mG9HMEVvrQmrH13-hZUzUNGic	1767614400950	{"name":"call.restore.noteSearch","input":{"type":"object","properties":{"args":{"type":"object","properties":{},"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"restore.noteSearch","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
fbihFrzX59zyGXjhAQblozligtIhtXAydXlGAkKoXGM	1767614400950	{"name":"call.privacy.withdraw","input":{"type":"object","properties":{"args":{"type":"object","properties":{"customer":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"}},"required":["customer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"privacy.withdraw","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
fc27NBqu-bgur8NiWWbHTVtmm6qjIRQVv1nidJN7H7o	1767614400950	{"name":"call.staff.join","input":{"type":"object","properties":{"args":{"type":"object","properties":{"customer":{"type":"string"},"hash":{"type":"string"}},"required":["customer","hash"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"role":{"type":"string","enum":["customer","staff","manager","accountant","owner"]}},"required":["role"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"staff.join","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
fodC9GQJbr2z3o5v05OnBUH7A-XoiQXs0ndwGBS142s	1767614400950	{"name":"call.refund.record","input":{"type":"object","properties":{"args":{"type":"object","properties":{"refund":{"type":"string"},"outcome":{"type":"object","properties":{"status":{"type":"string","enum":["pending","succeeded","failed"]},"reference":{"type":["string","null"]}},"required":["status","reference"],"additionalProperties":false},"problem":{"type":["string","null"]}},"required":["refund","outcome","problem"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"refund.record","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
g9VnVyTPixICRYNVnAr2mxW2wtZXSga6LGFZAzq9erY	1767614400950	{"name":"call.refund.repeat","input":{"type":"object","properties":{"args":{"type":"object","properties":{"refund":{"type":"string"},"handedOver":{"type":"boolean"}},"required":["refund","handedOver"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"refund.repeat","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
gcPB3mejnU1lxwZPUomr95QOZ0E8NX7t2yE9SAY0vmE	1767614400950	{"name":"call.cart.read","input":{"type":"object","properties":{"args":{"type":"object","properties":{"customer":{"type":"string"}},"required":["customer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"revision":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"count":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"subtotal":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"lines":{"type":"array","items":{"type":"object","properties":{"product":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"variant":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"title":{"type":"string"},"quantity":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"unitPrice":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["product","variant","title","quantity","unitPrice"],"additionalProperties":false}}},"required":["revision","count","subtotal","lines"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"cart.read","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
gp6BpdxcJ1swEikZvwr8OK6-CwbRExM8K2GnHodIY68	1767614400950	{"name":"call.import.show","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"staged":{"type":"object","properties":{"hash":{"type":"string"},"chunks":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"},"sound":{"type":"boolean"}},"required":["hash","chunks","currency","sound"],"additionalProperties":false}},"required":["id","staged"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"import.show","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
i4d7EeMbitj0B85yjathC2kbgNO55gvW4ooykc-X08w	1767614400950	{"name":"call.order.refundAll","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string"}},"required":["order"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"order.refundAll","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
jKuBH9BBZAMWurmYl59qlVegD0-qUf9dM6v3j9r05yg	1767614400950	{"name":"call.refund.send","input":{"type":"object","properties":{"args":{"type":"object","properties":{"refund":{"type":"string"},"method":{"type":"string","enum":["stripe","telegram","stars","cash","transfer"]},"charge":{"type":"string"},"amount":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"},"since":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"telegram":{"anyOf":[{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991,"personal":true},{"type":"null"}]}},"required":["refund","method","charge","amount","currency","since","telegram"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"status":{"type":"string","enum":["pending","succeeded","failed"]},"reference":{"type":["string","null"]}},"required":["status","reference"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"refund.send","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
kLFyP9TUqsVlwDp3IbVst45g0aSr3ea3kO02v3bnBEI	1767614400950	{"name":"call.settings.setCurrency","input":{"type":"object","properties":{"args":{"type":"object","properties":{"currency":{"type":"string"},"relabel":{"type":"boolean"}},"required":["currency"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"settings.setCurrency","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
kM79vrdrjeoVgkpqUKG-Mm_ktj1x3aMqnTi7Ru0iOvk	1767614400950	{"name":"call.order.offer","input":{"type":"object","properties":{"args":{"type":"object","properties":{"customer":{"type":"string"},"title":{"type":"string","minLength":1,"maxLength":100},"amount":{"type":"integer","minimum":1,"maximum":99999999999},"days":{"type":"integer","minimum":1,"maximum":365},"note":{"reference":true,"type":["string","null"]}},"required":["customer","title","amount","days"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"total":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["total"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"order.offer","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
kSHVTYDwskbhDu4AEptVLzCWHP1qkpoLYq0IO4leInM	1767614400950	{"name":"call.catalog.setSoldOut","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"integer","minimum":1,"maximum":2147483647},"variant":{"type":"integer","minimum":1,"maximum":2147483647},"soldOut":{"type":"boolean"}},"required":["id","soldOut"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"catalog.setSoldOut","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
kwVg2eI-UgC-QxwnwPvNdiAwc3DhsBgCt5EbF3NdRBs	1767614400950	{"name":"call.coupon.issue","input":{"type":"object","properties":{"args":{"type":"object","properties":{"percent":{"type":"integer","minimum":1,"maximum":100},"days":{"type":"integer","minimum":1,"maximum":365}},"required":["percent","days"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"code":{"type":"string"},"endsAt":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["code","endsAt"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"coupon.issue","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
lJ10MaXUD0JQrv14neD6CUSj3QyxyfKsd5WSBwGdY2M	1767614400950	{"name":"call.support.close","input":{"type":"object","properties":{"args":{"type":"object","properties":{"conversation":{"type":"string"},"customer":{"type":"string"}},"required":["conversation","customer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"support.close","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
lgcxEj8a32YPdpKEqma8PiA0WsjX4rhVxdbw8y3Wd00	1767614400950	{"name":"call.model.write","input":{"type":"object","properties":{"args":{"type":"object","properties":{"task":{"type":"string","minLength":1,"maxLength":4000},"text":{"anyOf":[{"type":"string","reference":true,"spoken":true},{"type":"null"}]},"data":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{}}},"required":["task"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"string","personal":true}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"model.write","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
lphHA8dIjWYKIAQjEJC9Iz_pt1W9q44ozhDwDbK4LKs	1767614400950	{"name":"call.import.apply","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"staged":{"type":"object","properties":{"hash":{"type":"string"},"chunks":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"},"sound":{"type":"boolean"}},"required":["hash","chunks","currency","sound"],"additionalProperties":false}},"required":["id","staged"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"import.apply","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
lyJv2R16WHhwTYzpGLNfeLt6Zxmjkud33znZWwKMEhc	1767614400950	{"name":"reportSchedule","input":{"type":"object","properties":{"id":{"type":"string"}},"required":["id"],"additionalProperties":false},"fields":{"due":{"type":"object","properties":{"on":{"type":"boolean"},"at":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["on","at"],"additionalProperties":false}},"events":{"stopped":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}}},"budget":{"steps":null,"ms":null},"start":"catchingUp","states":{"catchingUp":{"call":{"tool":"report.catchUp","args":{"id":"id"},"save":"due"},"next":[{"when":"due.on","to":"sleeping"},{"to":"stopped"}]},"sleeping":{"wait":{"stopped":"stopped"},"timer":{"at":"due.at","next":"catchingUp"}},"stopped":{"end":"stopped"}}}
mBHUhQ25VEwaq-FF5ToKQpVcP7-9GqDJvSCw-uyspgQ	1767614400950	{"name":"call.restore.confirm","input":{"type":"object","properties":{"args":{"type":"object","properties":{"step":{"type":"string","enum":["payments","orders","staff","erasures","keys","sends"]}},"required":["step"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"restore.confirm","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
mL6cq_EE-JkHMZ4NbkCzHkjPOhqv0lHnEjL4fjGr7Ig	1767614400950	{"name":"call.approval.record","input":{"type":"object","properties":{"args":{"type":"object","properties":{"hash":{"type":"string"},"held":{"type":"object","properties":{"session":{"type":"string"},"request":{"type":"object","properties":{"tool":{"type":"string"},"args":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{}},"actor":{"type":"object","properties":{"role":{"type":"string"},"id":{"type":"string"}},"required":["role","id"],"additionalProperties":false},"origins":{"type":"array","items":{"type":"string","enum":["staff","customer","provider","model"]}}},"required":["tool","args","actor","origins"],"additionalProperties":false},"context":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{}},"awaits":{"type":"string","enum":["confirmation","approval"]},"person":{"type":"object","properties":{"role":{"type":"string"},"id":{"type":"string"}},"required":["role","id"],"additionalProperties":false},"rule":{"type":"string"},"until":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["session","request","context","awaits","person","rule","until"],"additionalProperties":false},"ended":{"type":"object","properties":{"code":{"type":"string"},"detail":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{}},"command":{"type":"boolean"}},"required":["code","detail","command"],"additionalProperties":false}},"required":["hash"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"approval.record","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
nEBaI99jNJKjHvEPWcLgWbVPrq6L40-gCyRpUg9qktc	1767614400950	{"name":"call.report.discard","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"report.discard","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
oDRirQ4mXvZuMtQI7ReMCKCBoGH7RGD4Y3sJA9rjszM	1767614400950	{"name":"call.dispute.record","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"charge":{"type":"string"},"stage":{"type":"string"},"amount":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"dueBy":{"anyOf":[{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},{"type":"null"}]},"seenAt":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"fees":{"type":"array","items":{"type":"object","properties":{"id":{"type":"string"},"amount":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"}},"required":["id","amount","currency"],"additionalProperties":false}}},"required":["id","charge","stage","amount","dueBy","seenAt"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"dispute.record","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
oDUEq3WN0BpodJ7RrZDEwuOX0oJSxwPSviTbjEP9LL0	1767614400950	{"name":"call.flow.answer","input":{"type":"object","properties":{"args":{"type":"object","properties":{"choice":{"type":"integer","minimum":0,"maximum":9007199254740991},"typed":{"type":"string","minLength":1,"maxLength":2000,"personal":true},"id":{"type":"integer","minimum":1,"maximum":2147483647}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"flow.answer","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
oEpeaRs14nzXYgcKDi3CfXWd4hCxNy1CO5bD_do6Nf4	1767614400950	{"name":"call.restore.emptyPools","input":{"type":"object","properties":{"args":{"type":"object","properties":{},"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"restore.emptyPools","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
oXpXRnnmGijuUWMBbfHUdDT6Foe59C6CWOuF89APglU	1767614400950	{"name":"call.order.place","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"customer":{"type":"string"},"method":{"type":"string","enum":["stripe","telegram","stars","cash","transfer"]},"fulfilment":{"type":"string","enum":["pickup","delivery","digital","counter"]},"expectedTotal":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"slot":{"anyOf":[{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},{"type":"null"}]},"items":{"type":"array","items":{"type":"object","properties":{"variant":{"type":"integer","minimum":1,"maximum":2147483647},"quantity":{"type":"integer","minimum":0,"maximum":999},"extras":{"maxItems":50,"type":"array","items":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"}}},"required":["variant","quantity","extras"],"additionalProperties":false}},"offer":{"default":null,"type":["string","null"]}},"required":["id","customer","method","fulfilment","expectedTotal","slot","items","offer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"order.place","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
oe7oaAQZEu6s8rfROAF1pYfTgvDK5qX1ZBbMfjkijcM	1767614400950	{"name":"call.restore.finish","input":{"type":"object","properties":{"args":{"type":"object","properties":{},"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"restore.finish","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
oz9Uyeo6OGC3qUFFtHH_JRRlJBqfQ7B3D5HEd3TBlt8	1767614400950	{"name":"call.document.issueReceipt","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string"}},"required":["order"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"document.issueReceipt","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
pHEYnJVT2pmCKI1KHZAiMSaTB_cDEb5ZZyc8_alBdvE	1767614400950	{"name":"call.staff.setRole","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"},"role":{"type":"string","enum":["customer","staff","manager","accountant","owner"]}},"required":["id","role"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"staff.setRole","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
q8QRfk4IfMhsFYTf22OfnYlVQYl6nnKf5DoDICPy99Q	1767614400950	{"name":"call.restore.dropSends","input":{"type":"object","properties":{"args":{"type":"object","properties":{},"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"restore.dropSends","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
qMNo7CVD1CHT8QnInudQlsvZaEICg2uTGhIuEvGfWqQ	1767614400950	{"name":"call.backups.report","input":{"type":"object","properties":{"args":{"type":"object","properties":{"news":{"type":"string","enum":["failed","mended","reminder"]}},"required":["news"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"backups.report","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
qRgMwU99yENdGWnJZ-jD0cZ9D9jc7OeSDVGpbt1yEWU	1767614400950	{"name":"call.customer.sync","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"change":{"type":"string","enum":["cart","language"]}},"required":["id","change"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"customer.sync","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
qjjAOsw5ctxbbh1YLWrAZvjQerks-z1NlAezq7xRcCY	1767614400950	{"name":"call.charge.record","input":{"type":"object","properties":{"args":{"type":"object","properties":{"payment":{"type":"string"},"reference":{"type":"string"},"amount":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"}},"required":["payment","reference","amount","currency"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"charge.record","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
sF9zpn7hrEKokI4fKUBa1UH5vMZ5r7OyWgXrE7pYhfg	1767614400950	{"name":"call.charge.giveBack","input":{"type":"object","properties":{"args":{"type":"object","properties":{"charge":{"type":"string"}},"required":["charge"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"charge.giveBack","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI	1767614400950	{"name":"call.cart.setItem","input":{"type":"object","properties":{"args":{"type":"object","properties":{"variant":{"type":"integer","minimum":1,"maximum":2147483647},"quantity":{"type":"integer","minimum":0,"maximum":999},"extras":{"maxItems":50,"type":"array","items":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"}},"customer":{"type":"string"}},"required":["variant","quantity","customer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"cart.setItem","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
sjrSxi_AfuUiTwWs7kd4SPTgTrN8HfEPF1Xo8B9kEGc	1767614400950	{"name":"call.catalog.save","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"integer","minimum":1,"maximum":2147483647},"product":{"type":"object","properties":{"title":{"type":"string","minLength":1,"maxLength":255},"description":{"anyOf":[{"type":"string","const":""},{"type":"string","minLength":1,"maxLength":20000}]},"category":{"anyOf":[{"type":"string","minLength":1,"maxLength":255},{"type":"null"}]},"hidden":{"type":"boolean"},"options":{"maxItems":3,"type":"array","items":{"type":"string","minLength":1,"maxLength":255}},"pictures":{"maxItems":250,"type":"array","items":{"type":"string","minLength":1,"maxLength":2048}},"taxRate":{"anyOf":[{"type":"integer","minimum":0,"maximum":1000000},{"type":"null"}]},"extras":{"maxItems":10,"type":"array","items":{"type":"object","properties":{"title":{"type":"string","minLength":1,"maxLength":255},"min":{"type":"integer","minimum":0,"maximum":20},"max":{"type":"integer","minimum":1,"maximum":20},"choices":{"minItems":1,"maxItems":30,"type":"array","items":{"type":"object","properties":{"id":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"},"title":{"type":"string","minLength":1,"maxLength":255},"price":{"type":"integer","minimum":0,"maximum":99999999999}},"required":["id","title","price"],"additionalProperties":false}}},"required":["title","min","max","choices"],"additionalProperties":false}},"translations":{"type":"object","propertyNames":{"type":"string","enum":["ar","de","en","es","fa","id","pt-BR","ru","uk","uz"]},"additionalProperties":{"type":"object","properties":{"title":{"type":"string","minLength":1,"maxLength":255},"description":{"type":"string","minLength":1,"maxLength":20000},"names":{"type":"object","propertyNames":{"type":"string","minLength":1,"maxLength":255},"additionalProperties":{"type":"string","minLength":1,"maxLength":255}}},"additionalProperties":false}},"variants":{"minItems":1,"maxItems":2048,"type":"array","items":{"type":"object","properties":{"id":{"type":"integer","minimum":1,"maximum":2147483647},"values":{"maxItems":3,"type":"array","items":{"type":"string","minLength":1,"maxLength":255}},"sku":{"anyOf":[{"type":"string","minLength":1,"maxLength":255},{"type":"null"}]},"price":{"type":"integer","minimum":0,"maximum":99999999999},"compareAt":{"anyOf":[{"type":"integer","minimum":0,"maximum":99999999999},{"type":"null"}]},"stock":{"anyOf":[{"type":"integer","minimum":-1000000000,"maximum":1000000000},{"type":"null"}]},"stockWas":{"anyOf":[{"type":"integer","minimum":-1000000000,"maximum":1000000000},{"type":"null"}]},"oversell":{"type":"boolean"},"picture":{"anyOf":[{"type":"string","minLength":1,"maxLength":2048},{"type":"null"}]},"digital":{"anyOf":[{"oneOf":[{"type":"object","properties":{"stars":{"type":"integer","minimum":1,"maximum":100000},"type":{"type":"string","const":"key"}},"required":["stars","type"],"additionalProperties":false},{"type":"object","properties":{"stars":{"type":"integer","minimum":1,"maximum":100000},"type":{"type":"string","const":"link"},"url":{"type":"string","maxLength":2000,"format":"uri","personal":true}},"required":["stars","type","url"],"additionalProperties":false},{"type":"object","properties":{"stars":{"type":"integer","minimum":1,"maximum":100000},"type":{"type":"string","const":"file"},"file":{"type":"string","pattern":"^[0-9a-f]{64}$"},"fileName":{"type":"string","minLength":1,"maxLength":120}},"required":["stars","type","file","fileName"],"additionalProperties":false}]},{"type":"null"}]}},"required":["values","sku","price","compareAt","oversell","picture","digital"],"additionalProperties":false}}},"required":["title","description","category","hidden","options","pictures","taxRate","extras","variants"],"additionalProperties":false},"revision":{"type":"string","maxLength":64}},"required":["product"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"id":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"variants":{"type":"array","items":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}}},"required":["id","variants"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"catalog.save","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
tVkwynpp_G7lCQLh3tACk61pUEGuMdGERDHtrjirbyE	1767614400950	{"name":"call.stripe.lookUp","input":{"type":"object","properties":{"args":{"type":"object","properties":{"event":{"type":"string"},"object":{"type":"string","enum":["checkout","intent"]},"id":{"type":"string"}},"required":["event","object","id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"stripe.lookUp","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
tY5OgmBw2C6TI2UUYPDTzv_DmLOGBcMvmyU8PiOQQKc	1767614400950	{"name":"call.group.unlink","input":{"type":"object","properties":{"args":{"type":"object","properties":{},"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"group.unlink","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
t_s4esdOaayuovYKpPI6tcO8cPtTBANzkiqaU6W00AU	1767614400950	{"name":"call.restore.begin","input":{"type":"object","properties":{"args":{"type":"object","properties":{"backupAt":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"series":{"type":"string"}},"required":["backupAt","series"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"restore.begin","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
tcVW00D4dRAbtNhN1Ej_dHZs2RChNL_vaI6hoDYfLbk	1767614400950	{"name":"call.catalog.orderCategories","input":{"type":"object","properties":{"args":{"type":"object","properties":{"names":{"minItems":1,"maxItems":5000,"type":"array","items":{"type":"string","minLength":1,"maxLength":255}}},"required":["names"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"catalog.orderCategories","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
uBLizY46-hg5zrWBhfFyS-oX5mJCpeTSmffyvY-wYh4	1767614400950	{"name":"call.staff.revoke","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"integer","minimum":1,"maximum":2147483647}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"staff.revoke","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
uaDyGBbFzkLJjefVKU2K9XUHvsb3IWBrOdgVsQp8sa0	1767614400950	{"name":"call.product.read","input":{"type":"object","properties":{"args":{"type":"object","properties":{"variant":{"type":"integer","minimum":1,"maximum":2147483647}},"required":["variant"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"product":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"title":{"type":"string"},"price":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"available":{"anyOf":[{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},{"type":"null"}]}},"required":["product","title","price","available"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"product.read","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
v6qdcyCKLk2AdJ0aNJjom1pYTOZipx9RHD1I6ILWoIU	1767614400950	{"name":"call.customer.read","input":{"type":"object","properties":{"args":{"type":"object","properties":{"customer":{"type":"string"}},"required":["customer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"name":{"type":"string","reference":true},"language":{"type":"string"},"role":{"type":"string"},"subscribed":{"type":"boolean"},"orders":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["name","language","role","subscribed","orders"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"customer.read","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
vjkSlIZXYziqJ49uhTtW9UFvtsacnSzLadayNRg2CBc	1767614400950	{"name":"call.catalog.translateCategory","input":{"type":"object","properties":{"args":{"type":"object","properties":{"name":{"type":"string","minLength":1,"maxLength":255},"titles":{"type":"object","propertyNames":{"type":"string","enum":["ar","de","en","es","fa","id","pt-BR","ru","uk","uz"]},"additionalProperties":{"type":"string","minLength":1,"maxLength":255}}},"required":["name","titles"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"catalog.translateCategory","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
w55LDKD_k8WSSXccRF-ir2rLm9gG9mytJmrBULMFYmU	1767614400950	{"name":"call.catalog.addKeys","input":{"type":"object","properties":{"args":{"type":"object","properties":{"variant":{"type":"integer","minimum":1,"maximum":2147483647},"keys":{"minItems":1,"maxItems":5000,"type":"array","items":{"type":"string","minLength":1,"maxLength":500},"personal":true}},"required":["variant","keys"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"added":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["added"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"catalog.addKeys","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
wHXTMCRIRVEZgq9quRzSo-r9pTszYvPHfD26KuYXOME	1767614400950	{"name":"call.staff.invite","input":{"type":"object","properties":{"args":{"type":"object","properties":{"hash":{"type":"string"},"role":{"type":"string","enum":["staff","manager","accountant","owner"]}},"required":["hash","role"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"staff.invite","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
wRHVt8jhsoxMvAAdoxZVux1hoPE0hg-CAQwqBPV7fVQ	1767614400950	{"name":"call.payment.close","input":{"type":"object","properties":{"args":{"type":"object","properties":{"payment":{"type":"string"},"reason":{"type":"string"}},"required":["payment","reason"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"payment.close","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
wz4US2RYvEdFv4r68rA6Bfy_DJe3AGz4izlen-sJIaE	1767614400950	{"name":"call.support.write","input":{"type":"object","properties":{"args":{"type":"object","properties":{"conversation":{"type":"string"},"customer":{"type":"string"},"key":{"type":"string"},"text":{"type":"string","reference":true},"order":{"type":["string","null"]}},"required":["conversation","customer","key","text","order"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"support.write","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
x8tniqKzMAi_U4rAiIP1_wMK1JhLWAWvZ7X4auDwDMM	1767614400950	{"name":"call.model.extract","input":{"type":"object","properties":{"args":{"type":"object","properties":{"task":{"type":"string","minLength":1,"maxLength":4000},"text":{"anyOf":[{"type":"string","reference":true,"spoken":true},{"type":"null"}]},"data":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{}},"fields":{"type":"object","propertyNames":{"type":"string","pattern":"^[a-z]\\\\w{0,39}$"},"additionalProperties":{"anyOf":[{"type":"object","properties":{"enum":{"minItems":1,"maxItems":100,"type":"array","items":{"type":"string","minLength":1,"maxLength":100}}},"required":["enum"],"additionalProperties":false},{"type":"object","properties":{"type":{"type":"string","const":"boolean"}},"required":["type"],"additionalProperties":false},{"type":"object","properties":{"type":{"type":"string","const":"integer"},"minimum":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"maximum":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["type"],"additionalProperties":false}]}}},"required":["task","fields"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{}}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"model.extract","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
xwk4L0SOYFXMNSZPQ9VzHLyISa2am2-XRb0KgQgCcWE	1767614400950	{"name":"call.customer.save","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"telegram":{"type":"string","reference":true},"name":{"type":"string","reference":true},"language":{"type":"string"}},"required":["id","telegram","name","language"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"customer.save","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
yXJEkUSI3lNx-htwkopm-l-IQ5Qf_phCwCptKt64ZPw	1767614400950	{"name":"call.flow.switch","input":{"type":"object","properties":{"args":{"type":"object","properties":{"name":{"type":"string","pattern":"^[a-z][a-z\\\\d-]{0,29}$"},"running":{"type":"boolean"}},"required":["name","running"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"flow.switch","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
yZeck3BEZxKQlDJlBOLFVOLAJ2zmeCNBQ2MeYJ8iWbQ	1767614400950	{"name":"call.import.open","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"options":{"type":"object","properties":{"stock":{"type":"boolean"},"pictures":{"type":"boolean"},"map":{"type":"object","propertyNames":{"type":"string","enum":["title","price","compareAt","category","description","sku","stock","option1","option2","option3","pictures","visible","currency","handle"]},"additionalProperties":{"type":"string","maxLength":255}}},"required":["stock","pictures","map"],"additionalProperties":false}},"required":["id","options"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"import.open","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
yi_D6Lm1GxGW-UoP5n4YrCeLAJ_-myzVoVNfbSo4vRg	1767614400950	{"name":"call.broadcast.cancel","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"broadcast.cancel","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
zGq07hEw8Vzvffr_iVMu8D4wvBveIo6CW5khyvs6k5E	1767614400950	{"name":"call.model.choose","input":{"type":"object","properties":{"args":{"type":"object","properties":{"task":{"type":"string","minLength":1,"maxLength":4000},"text":{"anyOf":[{"type":"string","reference":true,"spoken":true},{"type":"null"}]},"data":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{}},"answers":{"minItems":1,"maxItems":100,"type":"array","items":{"type":"string","minLength":1,"maxLength":100}}},"required":["task","answers"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"string"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"model.choose","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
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
start:payment:38d7b3dd070bc2870c6e.1	\N	\N
start:call.charge.record:16d47df4d415f1c1e792ddf201b5bb5b	\N	\N
call.charge.record:16d47df4d415f1c1e792ddf201b5bb5b#1.0	\N	\N
call.charge.record:16d47df4d415f1c1e792ddf201b5bb5b#1.1	\N	\N
start:payment:5cd102e9d32be07b1faf.1	\N	\N
start:call.charge.record:54c7ed6b6c75cacf73c9dcd5628d09ac	\N	\N
call.charge.record:54c7ed6b6c75cacf73c9dcd5628d09ac#1.0	\N	\N
call.charge.record:54c7ed6b6c75cacf73c9dcd5628d09ac#1.1	\N	\N
start:payment:2df7d766b626f849ca41.1	\N	\N
start:call.charge.record:93f8e30f5fab32c0ce606490f31f95c3	\N	\N
call.charge.record:93f8e30f5fab32c0ce606490f31f95c3#1.0	\N	\N
call.charge.record:93f8e30f5fab32c0ce606490f31f95c3#1.1	\N	\N
start:refund:5cd102e9d32be07b1faf.r1	\N	\N
start:call.document.followRefund:5cd102e9d32be07b1faf.r1.succeeded	\N	\N
start:call.approval.record:wUeFsYBD4b4pTPZWlONDF7MX5Df7kY1VRPrN5k5LIMM.held	\N	\N
start:payment:32e437ca7f1e16318145.1	\N	\N
start:payment:b5f6a07885acd6cb9a8e.1	\N	\N
\.


--
-- Data for Name: installation; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.installation ("only", id, demo, key_check, created_at, bot, stripe) FROM stdin;
1	2a46a346-8dba-461e-9677-6145b3cdfc59	f	55be9d0310f23f229bb5f21908bd9d702754e15714136746b462a1405fc24266	1767614400898	7000000001	acct_1Demo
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
call.staff.invite:e1360997-c4be-44cd-a2f7-b36d395ce8b2	1	{"calls":[{"actor":{"id":"operator","role":"owner"},"args":{"hash":"c9b9c1594000a96595623cc435b2463796b1d8e0cdbba8c9893cf1c21f4ee03f","role":"owner"},"decision":{"context":{},"effect":"allow","rule":"owners-change-people"},"id":1,"origins":["staff"],"tool":"staff.invite"}],"cause":"command","event":{"actor":{"id":"operator","role":"owner"},"at":1767614401249,"input":{"args":{"hash":"c9b9c1594000a96595623cc435b2463796b1d8e0cdbba8c9893cf1c21f4ee03f","role":"owner"}},"origins":["staff"],"session":"call.staff.invite:e1360997-c4be-44cd-a2f7-b36d395ce8b2","subject":"operator","type":"start"},"flow":"wHXTMCRIRVEZgq9quRzSo-r9pTszYvPHfD26KuYXOME","format":1,"policy":"q68QUNPjJIgL8LCjAe2gnzkFzlzYMk9G5dTanrGYbJA","previous":null,"seq":1,"state":"HsAw0UoKVv9WaMmyfu-9LLGGlMdLR8az5B0HO3MT7rI"}	zw1ieZP1a96UbTY_jtjyHtBgzuMQzIYtrR-OUaRE4FM
call.staff.invite:e1360997-c4be-44cd-a2f7-b36d395ce8b2	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"staff.invite","role":"tool"},"at":1767614401254,"call":1,"output":null,"type":"result"},"flow":"wHXTMCRIRVEZgq9quRzSo-r9pTszYvPHfD26KuYXOME","format":1,"policy":"q68QUNPjJIgL8LCjAe2gnzkFzlzYMk9G5dTanrGYbJA","previous":"zw1ieZP1a96UbTY_jtjyHtBgzuMQzIYtrR-OUaRE4FM","seq":2,"state":"SPRG_U4un3Q7iH_ARCOglKwJQ8es39YsWGiv-8BS218"}	RXzDXz9WnK9QLKrY2oTJ4ieNzp10djaHP4xFt3pv50A
customer:4e876be0-bccf-482f-ad68-526c3fff7037	1	{"calls":[{"actor":{"id":"customer","role":"flow"},"args":{"id":"4e876be0-bccf-482f-ad68-526c3fff7037","language":"en","name":"vault:F4TIOUf2_sZly1I7UdJtZA","telegram":"vault:sKVQ2XCUMdop6uITRKCDFw"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":1,"origins":["customer"],"tool":"customer.save"}],"cause":"request:592baea0-36ef-4406-be03-71a65639e59c","event":{"actor":{"id":"4e876be0-bccf-482f-ad68-526c3fff7037","role":"customer"},"at":1767614401319,"input":{"id":"4e876be0-bccf-482f-ad68-526c3fff7037","language":"en","name":"vault:F4TIOUf2_sZly1I7UdJtZA","telegram":"vault:sKVQ2XCUMdop6uITRKCDFw"},"origins":["customer"],"session":"customer:4e876be0-bccf-482f-ad68-526c3fff7037","subject":"4e876be0-bccf-482f-ad68-526c3fff7037","type":"start"},"flow":"HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w","format":1,"policy":"q68QUNPjJIgL8LCjAe2gnzkFzlzYMk9G5dTanrGYbJA","previous":null,"seq":1,"state":"HaEj-8kls-0QRpSqInlC9Sjujz_pmBZPhQWantdDnl0"}	7i1rXf5JnFonEj86OBisnvP7Mmf92WsqdHY_e6-UWgU
customer:4e876be0-bccf-482f-ad68-526c3fff7037	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"customer.save","role":"tool"},"at":1767614401325,"call":1,"output":null,"type":"result"},"flow":"HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w","format":1,"policy":"q68QUNPjJIgL8LCjAe2gnzkFzlzYMk9G5dTanrGYbJA","previous":"7i1rXf5JnFonEj86OBisnvP7Mmf92WsqdHY_e6-UWgU","seq":2,"state":"wWU8sCTkz_Fk_3zlpV3ohQkV8uSXffKzOZuixcpaiM8"}	gvOfg6Cv4EPvKouhSFLtQjhtF0ISJ-Rmw4pqHBvC0b8
call.staff.join:67be70e9-de0a-4349-958b-cf992a8e021f	1	{"calls":[{"actor":{"id":"4e876be0-bccf-482f-ad68-526c3fff7037","role":"customer"},"args":{"customer":"4e876be0-bccf-482f-ad68-526c3fff7037","hash":"c9b9c1594000a96595623cc435b2463796b1d8e0cdbba8c9893cf1c21f4ee03f"},"decision":{"context":{},"effect":"allow","rule":"own-account"},"id":1,"origins":["customer"],"tool":"staff.join"}],"cause":"telegram:225232067","event":{"actor":{"id":"4e876be0-bccf-482f-ad68-526c3fff7037","role":"customer"},"at":1767614401353,"input":{"args":{"customer":"4e876be0-bccf-482f-ad68-526c3fff7037","hash":"c9b9c1594000a96595623cc435b2463796b1d8e0cdbba8c9893cf1c21f4ee03f"}},"origins":["customer"],"session":"call.staff.join:67be70e9-de0a-4349-958b-cf992a8e021f","subject":"4e876be0-bccf-482f-ad68-526c3fff7037","type":"start"},"flow":"fc27NBqu-bgur8NiWWbHTVtmm6qjIRQVv1nidJN7H7o","format":1,"policy":"q68QUNPjJIgL8LCjAe2gnzkFzlzYMk9G5dTanrGYbJA","previous":null,"seq":1,"state":"GAtW5SeZ1hjUlLV5G4RLMczEl23NZN8WY1n7Z-ngOxI"}	1C7hxKU09N7GuHzl-A5lr_Xc9cSyKGrVKE0nymLcnXo
call.staff.join:67be70e9-de0a-4349-958b-cf992a8e021f	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"staff.join","role":"tool"},"at":1767614401363,"call":1,"output":{"role":"owner"},"type":"result"},"flow":"fc27NBqu-bgur8NiWWbHTVtmm6qjIRQVv1nidJN7H7o","format":1,"policy":"q68QUNPjJIgL8LCjAe2gnzkFzlzYMk9G5dTanrGYbJA","previous":"1C7hxKU09N7GuHzl-A5lr_Xc9cSyKGrVKE0nymLcnXo","seq":2,"state":"iPO5t8rV3Ctj030ClSgbRxiUn9ilMlYGGcu118cqSDI"}	oi6y7M70w4v_fzX6iZnvYbDMrHhhvCkBRmPh-GPrX70
customer:4e876be0-bccf-482f-ad68-526c3fff7037	3	{"calls":[{"actor":{"id":"4e876be0-bccf-482f-ad68-526c3fff7037","role":"owner"},"args":{"question":"setup:name"},"decision":{"context":{"flow":"customer","requester":null,"starter":"4e876be0-bccf-482f-ad68-526c3fff7037","state":"idle"},"effect":"allow","rule":"own-chat"},"id":2,"origins":["staff"],"tool":"customer:ask"}],"cause":"telegram:225232067","event":{"actor":{"id":"4e876be0-bccf-482f-ad68-526c3fff7037","role":"owner"},"at":1767614401390,"data":{"question":"setup:name"},"name":"ask","origins":["staff"],"type":"command"},"flow":"HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w","format":1,"policy":"q68QUNPjJIgL8LCjAe2gnzkFzlzYMk9G5dTanrGYbJA","previous":"gvOfg6Cv4EPvKouhSFLtQjhtF0ISJ-Rmw4pqHBvC0b8","seq":3,"state":"ApPskntVUi0vbA8XTTm2ttEBwMFO4YZLM-LfhHT7PKw"}	-PWXybmIFI4wCGzcVxRURnyowXoLPD3AeTXHTEhTLNE
customer:4e876be0-bccf-482f-ad68-526c3fff7037	4	{"calls":[],"cause":"entry:3","event":{"actor":{"id":"runtime","role":"runtime"},"at":1767614401391,"call":2,"output":null,"type":"result"},"flow":"HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w","format":1,"policy":"q68QUNPjJIgL8LCjAe2gnzkFzlzYMk9G5dTanrGYbJA","previous":"-PWXybmIFI4wCGzcVxRURnyowXoLPD3AeTXHTEhTLNE","seq":4,"state":"Pukz8GSA2MHrW-z5iXxAsqWBAgt1LGzGn8QPCi9W5hA"}	MOkTfr6hjV-fxg6Rdp4vAiiVYrXcTPb1WVcgDdYhLB0
call.settings.setCurrency:88ae9236-05d6-4a65-b020-c4265033e0ab	1	{"calls":[{"actor":{"id":"4e876be0-bccf-482f-ad68-526c3fff7037","role":"owner"},"args":{"currency":"USD"},"decision":{"context":{},"effect":"allow","rule":"owners-choose-the-currency"},"id":1,"origins":["staff"],"tool":"settings.setCurrency"}],"cause":"request:d9e6f60d-da41-438f-8cf4-16e679c0ded6","event":{"actor":{"id":"4e876be0-bccf-482f-ad68-526c3fff7037","role":"owner"},"at":1767614401387,"input":{"args":{"currency":"USD"}},"origins":["staff"],"session":"call.settings.setCurrency:88ae9236-05d6-4a65-b020-c4265033e0ab","subject":"4e876be0-bccf-482f-ad68-526c3fff7037","type":"start"},"flow":"kLFyP9TUqsVlwDp3IbVst45g0aSr3ea3kO02v3bnBEI","format":1,"policy":"q68QUNPjJIgL8LCjAe2gnzkFzlzYMk9G5dTanrGYbJA","previous":null,"seq":1,"state":"KonEfRmWw96iZ-3sWSHd0fmQVRbQFgy16SwQrVOkkKs"}	sUnkZBRKsyGvN_SPDz90IXBBipXKG6VyQVg3wiy3yA0
call.settings.setCurrency:88ae9236-05d6-4a65-b020-c4265033e0ab	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"settings.setCurrency","role":"tool"},"at":1767614401393,"call":1,"output":null,"type":"result"},"flow":"kLFyP9TUqsVlwDp3IbVst45g0aSr3ea3kO02v3bnBEI","format":1,"policy":"q68QUNPjJIgL8LCjAe2gnzkFzlzYMk9G5dTanrGYbJA","previous":"sUnkZBRKsyGvN_SPDz90IXBBipXKG6VyQVg3wiy3yA0","seq":2,"state":"E6wPCP_AVeVOxH-B1QGzHfNC99pvOiaXxivF_c_GKxs"}	GEKiEV9NU2g53W4m6PfhE5SLUODN1QXGeZBDtKI9TQ8
customer:9f8870db-7e1b-467c-8505-e683a09e838c	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"customer.save","role":"tool"},"at":1767614401453,"call":1,"output":null,"type":"result"},"flow":"HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"ij_X3JBjmgIi7v-TZHwYQoZVRfnEBQTXUW7d_hyG7f0","seq":2,"state":"CzgMWl6MTW7ZFIhgcr9e_5WCVL5oh7QHITBqWHgxe8g"}	xlkOc7niGi825j3ffhBIUVyLt90yj5O12v5N0FGKURs
call.policy.save:b6c61980-b45c-4bbe-b28d-e30c29c2b911	1	{"calls":[{"actor":{"id":"4e876be0-bccf-482f-ad68-526c3fff7037","role":"owner"},"args":{"policy":{"refunds":{"approveAbove":{"USD":500},"limits":{},"roles":["manager"]},"rules":[],"secondPerson":[],"trustModel":[]}},"decision":{"context":{},"effect":"allow","rule":"owners-set-the-policy"},"id":1,"origins":["staff"],"tool":"policy.save"}],"cause":"request:8dba74b5-ed94-4660-9d6c-c341fe430ced","event":{"actor":{"id":"4e876be0-bccf-482f-ad68-526c3fff7037","role":"owner"},"at":1767614401399,"input":{"args":{"policy":{"refunds":{"approveAbove":{"USD":500},"limits":{},"roles":["manager"]},"rules":[],"secondPerson":[],"trustModel":[]}}},"origins":["staff"],"session":"call.policy.save:b6c61980-b45c-4bbe-b28d-e30c29c2b911","subject":"4e876be0-bccf-482f-ad68-526c3fff7037","type":"start"},"flow":"cjkDInackIQKdRLARrsMWES1vkSluNOZ9suvn1PN9HM","format":1,"policy":"q68QUNPjJIgL8LCjAe2gnzkFzlzYMk9G5dTanrGYbJA","previous":null,"seq":1,"state":"cmejxOm7asTC3Ooq62ZBonVFb7tsBdPfbTVlRPnWX_M"}	o9jJb9KLY_fGFzUWeEAoZByoU6uFM8PvuUBaCyvQ4dU
call.policy.save:b6c61980-b45c-4bbe-b28d-e30c29c2b911	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"policy.save","role":"tool"},"at":1767614401405,"call":1,"output":{"version":1},"type":"result"},"flow":"cjkDInackIQKdRLARrsMWES1vkSluNOZ9suvn1PN9HM","format":1,"policy":"q68QUNPjJIgL8LCjAe2gnzkFzlzYMk9G5dTanrGYbJA","previous":"o9jJb9KLY_fGFzUWeEAoZByoU6uFM8PvuUBaCyvQ4dU","seq":2,"state":"XyRoebYL62O-pPtp8eBXtlr0X3VXuMOTsKmWYM2lzIY"}	FbFo0bz1c3sB4Y47VEfLei2ceHACW7L1HZqM0M7Lrko
call.catalog.save:ff7da26dcf173651c2fc	1	{"calls":[{"actor":{"id":"4e876be0-bccf-482f-ad68-526c3fff7037","role":"owner"},"args":{"product":{"category":null,"description":"","extras":[],"hidden":false,"options":[],"pictures":[],"taxRate":null,"title":"Mug","variants":[{"compareAt":null,"digital":null,"oversell":false,"picture":null,"price":1000,"sku":null,"stock":10,"values":[]}]}},"decision":{"context":{},"effect":"allow","rule":"managers-keep-the-catalog"},"id":1,"origins":["staff"],"tool":"catalog.save"}],"cause":"request:9a78ddeb-d0db-44ae-a599-75592d2bb298","event":{"actor":{"id":"4e876be0-bccf-482f-ad68-526c3fff7037","role":"owner"},"at":1767614401412,"input":{"args":{"product":{"category":null,"description":"","extras":[],"hidden":false,"options":[],"pictures":[],"taxRate":null,"title":"Mug","variants":[{"compareAt":null,"digital":null,"oversell":false,"picture":null,"price":1000,"sku":null,"stock":10,"values":[]}]}}},"origins":["staff"],"session":"call.catalog.save:ff7da26dcf173651c2fc","subject":"shop","type":"start"},"flow":"sjrSxi_AfuUiTwWs7kd4SPTgTrN8HfEPF1Xo8B9kEGc","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"80td_CBpcHyLoBf5TOI4WhJif2qNwJOZAkD6zGnKM5k"}	mRT17gtFIkcFnam0aCci31--bI85A8VJA-4MNOV0d6E
call.catalog.save:ff7da26dcf173651c2fc	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"catalog.save","role":"tool"},"at":1767614401424,"call":1,"output":{"id":2,"variants":[2]},"type":"result"},"flow":"sjrSxi_AfuUiTwWs7kd4SPTgTrN8HfEPF1Xo8B9kEGc","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"mRT17gtFIkcFnam0aCci31--bI85A8VJA-4MNOV0d6E","seq":2,"state":"z9zxKzVo1LG2bOKMiIJRfqaz2G6Px_aVB2e1JSjFJ3Y"}	FGX-iEn4Uc8LxqGly2XRCQ5XWSBijG9Ld3O_X1BRW1Y
call.catalog.save:ff227090d1bbf76a038a	1	{"calls":[{"actor":{"id":"4e876be0-bccf-482f-ad68-526c3fff7037","role":"owner"},"args":{"product":{"category":null,"description":"","extras":[],"hidden":false,"options":[],"pictures":[],"taxRate":null,"title":"Game","variants":[{"compareAt":null,"digital":{"stars":50,"type":"key"},"oversell":false,"picture":null,"price":1000,"sku":null,"stock":null,"values":[]}]}},"decision":{"context":{},"effect":"allow","rule":"managers-keep-the-catalog"},"id":1,"origins":["staff"],"tool":"catalog.save"}],"cause":"request:82eea651-991a-45b5-96e2-626c7dd1892e","event":{"actor":{"id":"4e876be0-bccf-482f-ad68-526c3fff7037","role":"owner"},"at":1767614401428,"input":{"args":{"product":{"category":null,"description":"","extras":[],"hidden":false,"options":[],"pictures":[],"taxRate":null,"title":"Game","variants":[{"compareAt":null,"digital":{"stars":50,"type":"key"},"oversell":false,"picture":null,"price":1000,"sku":null,"stock":null,"values":[]}]}}},"origins":["staff"],"session":"call.catalog.save:ff227090d1bbf76a038a","subject":"shop","type":"start"},"flow":"sjrSxi_AfuUiTwWs7kd4SPTgTrN8HfEPF1Xo8B9kEGc","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"iUAYNLqxsbNggd0H0P3xrtN_oNqc_9F5Htzncs7oF98"}	qgSOQ_GXKRJdK0nSNP7WGCGT857UwsNCDZr43563l3Q
call.catalog.save:ff227090d1bbf76a038a	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"catalog.save","role":"tool"},"at":1767614401431,"call":1,"output":{"id":3,"variants":[3]},"type":"result"},"flow":"sjrSxi_AfuUiTwWs7kd4SPTgTrN8HfEPF1Xo8B9kEGc","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"qgSOQ_GXKRJdK0nSNP7WGCGT857UwsNCDZr43563l3Q","seq":2,"state":"4-wtgSh5MTnVRiWrwtP9vVwBzDBbL-aojElrJCuA4lA"}	JSnkcd-fXThlJCc1RSNS18ssxrb3brXMMgGjXC-rN5s
call.catalog.addKeys:4dd2f192-9bc7-4e35-a598-4887ee277cbf	1	{"calls":[{"actor":{"id":"4e876be0-bccf-482f-ad68-526c3fff7037","role":"owner"},"args":{"keys":"vault:YIFwEdm8g5IeypfHeJNCeA","variant":3},"decision":{"context":{},"effect":"allow","rule":"managers-keep-the-catalog"},"id":1,"origins":["staff"],"tool":"catalog.addKeys"}],"cause":"request:fe893869-df08-4e45-bb4a-354caaec180b","event":{"actor":{"id":"4e876be0-bccf-482f-ad68-526c3fff7037","role":"owner"},"at":1767614401435,"input":{"args":{"keys":"vault:YIFwEdm8g5IeypfHeJNCeA","variant":3}},"origins":["staff"],"session":"call.catalog.addKeys:4dd2f192-9bc7-4e35-a598-4887ee277cbf","subject":"shop","type":"start"},"flow":"w55LDKD_k8WSSXccRF-ir2rLm9gG9mytJmrBULMFYmU","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"qaYpKTF_GAb2sje5J5JJZAePMOrQcYgwSaIWxsxMZ5Y"}	Jy8xjfbkDuSxn1UN1njIcmAKX7yStrHJSo-De09ihPw
call.catalog.addKeys:4dd2f192-9bc7-4e35-a598-4887ee277cbf	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"catalog.addKeys","role":"tool"},"at":1767614401438,"call":1,"output":{"added":1},"type":"result"},"flow":"w55LDKD_k8WSSXccRF-ir2rLm9gG9mytJmrBULMFYmU","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"Jy8xjfbkDuSxn1UN1njIcmAKX7yStrHJSo-De09ihPw","seq":2,"state":"Po3i9zw1BZPG5MHTsIRxEIGhZLhF5lO7vhQrHg3sDy4"}	moxbpydfBkfLXDgsAL9Zqd7btFy5nQ4LjfeOpk7kTeg
customer:9f8870db-7e1b-467c-8505-e683a09e838c	1	{"calls":[{"actor":{"id":"customer","role":"flow"},"args":{"id":"9f8870db-7e1b-467c-8505-e683a09e838c","language":"ru","name":"vault:B9Xx_EohB4oeLaaQjo8dDg","telegram":"vault:qKKddMkTLb5Yo9lAHWFALw"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":1,"origins":["customer"],"tool":"customer.save"}],"cause":"telegram:225232069","event":{"actor":{"id":"9f8870db-7e1b-467c-8505-e683a09e838c","role":"customer"},"at":1767614401450,"input":{"id":"9f8870db-7e1b-467c-8505-e683a09e838c","language":"ru","name":"vault:B9Xx_EohB4oeLaaQjo8dDg","telegram":"vault:qKKddMkTLb5Yo9lAHWFALw"},"origins":["customer"],"session":"customer:9f8870db-7e1b-467c-8505-e683a09e838c","subject":"9f8870db-7e1b-467c-8505-e683a09e838c","type":"start"},"flow":"HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"4jGr70lXlMBZQsjwTLZGCqcRWRjS_CqDqMWP9NmpzWw"}	ij_X3JBjmgIi7v-TZHwYQoZVRfnEBQTXUW7d_hyG7f0
customer:661b622e-ed6f-45ef-9908-935f443abe16	1	{"calls":[{"actor":{"id":"customer","role":"flow"},"args":{"id":"661b622e-ed6f-45ef-9908-935f443abe16","language":"en","name":"vault:95l4Z-Tg9Z9GFWFUHk1PEQ","telegram":"vault:-kyG79faO2_jM4Cm3K0xRg"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":1,"origins":["customer"],"tool":"customer.save"}],"cause":"request:a1c06013-78bd-4775-bc32-32e458bc8d62","event":{"actor":{"id":"661b622e-ed6f-45ef-9908-935f443abe16","role":"customer"},"at":1767614401446,"input":{"id":"661b622e-ed6f-45ef-9908-935f443abe16","language":"en","name":"vault:95l4Z-Tg9Z9GFWFUHk1PEQ","telegram":"vault:-kyG79faO2_jM4Cm3K0xRg"},"origins":["customer"],"session":"customer:661b622e-ed6f-45ef-9908-935f443abe16","subject":"661b622e-ed6f-45ef-9908-935f443abe16","type":"start"},"flow":"HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"06QzGDDA5Okgcm_Lr2r0qJpPwW0wXzSkQ9kq1nsOMyE"}	Y7ZhjRTlK175ukvVK8j_5YDgkrdHEhdIXDKuS_WO4pg
customer:661b622e-ed6f-45ef-9908-935f443abe16	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"customer.save","role":"tool"},"at":1767614401448,"call":1,"output":null,"type":"result"},"flow":"HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"Y7ZhjRTlK175ukvVK8j_5YDgkrdHEhdIXDKuS_WO4pg","seq":2,"state":"c8HxQr47W9D-fvDjMJet9Rp-Y87c1KwLDzUfL2kFX5U"}	K4Q0k7eCmoQrmTaXMg0h_q-pEmPP3kRAk9BKQw0tRic
call.staff.invite:351ab040-e3fb-4254-a9c5-279095415f7e	1	{"calls":[{"actor":{"id":"4e876be0-bccf-482f-ad68-526c3fff7037","role":"owner"},"args":{"hash":"bc029fb7d5ea489cc5d47e0801e1128da7c9f3920d9b543618a7fce76be75822","role":"manager"},"decision":{"context":{},"effect":"allow","rule":"owners-change-people"},"id":1,"origins":["staff"],"tool":"staff.invite"}],"cause":"request:27290d8e-15b7-4b66-8f0a-ba84b9cc8aa8","event":{"actor":{"id":"4e876be0-bccf-482f-ad68-526c3fff7037","role":"owner"},"at":1767614401489,"input":{"args":{"hash":"bc029fb7d5ea489cc5d47e0801e1128da7c9f3920d9b543618a7fce76be75822","role":"manager"}},"origins":["staff"],"session":"call.staff.invite:351ab040-e3fb-4254-a9c5-279095415f7e","subject":"4e876be0-bccf-482f-ad68-526c3fff7037","type":"start"},"flow":"wHXTMCRIRVEZgq9quRzSo-r9pTszYvPHfD26KuYXOME","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"1vO6coCx0N10QANML66J4OOiFhiGetmGYrjmrcorLt0"}	x8m3HjN4PciRYfR0xg7FyAw175Q-3oLC5eNk3hjgq3g
call.staff.invite:351ab040-e3fb-4254-a9c5-279095415f7e	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"staff.invite","role":"tool"},"at":1767614401491,"call":1,"output":null,"type":"result"},"flow":"wHXTMCRIRVEZgq9quRzSo-r9pTszYvPHfD26KuYXOME","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"x8m3HjN4PciRYfR0xg7FyAw175Q-3oLC5eNk3hjgq3g","seq":2,"state":"R5NklF777ctq-NjGDr2G2afedTITgQN2FG4vZzl1lc8"}	ktWkcDKwsixeAgrAUOnBT7W9-_H72ACBjsO80jkyFQI
call.cart.setItem:66e98450-a0f1-47ba-8e62-1b0977284f26	1	{"calls":[{"actor":{"id":"661b622e-ed6f-45ef-9908-935f443abe16","role":"customer"},"args":{"customer":"661b622e-ed6f-45ef-9908-935f443abe16","quantity":1,"variant":2},"decision":{"context":{},"effect":"allow","rule":"own-cart"},"id":1,"origins":["customer"],"tool":"cart.setItem"}],"cause":"request:c1a27026-a42a-451e-bda7-cab4691e71df","event":{"actor":{"id":"661b622e-ed6f-45ef-9908-935f443abe16","role":"customer"},"at":1767614404657,"input":{"args":{"customer":"661b622e-ed6f-45ef-9908-935f443abe16","quantity":1,"variant":2}},"origins":["customer"],"session":"call.cart.setItem:66e98450-a0f1-47ba-8e62-1b0977284f26","subject":"661b622e-ed6f-45ef-9908-935f443abe16","type":"start"},"flow":"sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"EAYAdQVgJJ7vXCgvuAC_BXLwySKt3jb1cqIRpF3Fp6w"}	SnG2anPBtJ1Gqr4zw3qnEjgFzHcmHwPGZ2JTXLDKS04
call.cart.setItem:66e98450-a0f1-47ba-8e62-1b0977284f26	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"cart.setItem","role":"tool"},"at":1767614404659,"call":1,"output":null,"type":"result"},"flow":"sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"SnG2anPBtJ1Gqr4zw3qnEjgFzHcmHwPGZ2JTXLDKS04","seq":2,"state":"mIX0oZLhvq2H2wpntFbTjMDneOqvIC8lguQ3CZypDaQ"}	WUeNKYUbpTW10lsZeSknp6iCfcec00RpgC_bzqUM-iY
order:32e437ca7f1e16318145	1	{"calls":[{"actor":{"id":"661b622e-ed6f-45ef-9908-935f443abe16","role":"customer"},"args":{"customer":"661b622e-ed6f-45ef-9908-935f443abe16","expectedTotal":1000,"fulfilment":"pickup","id":"32e437ca7f1e16318145","items":[],"method":"stripe","offer":null,"slot":null},"decision":{"context":{},"effect":"allow","rule":"own-order"},"id":1,"origins":["customer"],"tool":"order.place"}],"cause":"request:2dcb8615-b474-4891-9037-2281843dffd9","event":{"actor":{"id":"661b622e-ed6f-45ef-9908-935f443abe16","role":"customer"},"at":1767614406286,"input":{"customer":"661b622e-ed6f-45ef-9908-935f443abe16","expectedTotal":1000,"fulfilment":"pickup","id":"32e437ca7f1e16318145","items":[],"method":"stripe","offer":null,"slot":null},"origins":["customer"],"session":"order:32e437ca7f1e16318145","subject":"661b622e-ed6f-45ef-9908-935f443abe16","type":"start"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"KlaQxTBbmmDrfsjccdgNpqnzVmZHX0OPSSTNXcHQiTU"}	W3e9FftL9zC7FgQhiGKVLIXFLvRkOJk0Pu7GvpNlLlQ
order:32e437ca7f1e16318145	2	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"method":"stripe","order":"32e437ca7f1e16318145"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["customer"],"tool":"order.bill"}],"cause":"entry:1","event":{"actor":{"id":"order.place","role":"tool"},"at":1767614406292,"call":1,"output":1767616206286,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"W3e9FftL9zC7FgQhiGKVLIXFLvRkOJk0Pu7GvpNlLlQ","seq":2,"state":"MF11ExYWiqLymRZC276GzRBLp0ln75DAlawHmYIuU7g"}	WqswsUZlD3gJ91KwGD5xd2w6teAh4ZTeFYg12-X3y98
order:32e437ca7f1e16318145	3	{"calls":[],"cause":"entry:2","event":{"actor":{"id":"order.bill","role":"tool"},"at":1767614406293,"call":2,"output":1767616206286,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"WqswsUZlD3gJ91KwGD5xd2w6teAh4ZTeFYg12-X3y98","seq":3,"state":"hws2dN5KEvhw96B59zf9BkhXwskS1B-BSAExhXWNNwQ"}	fk0dl68H729fmPxCa91ocxz8WHSXmlelA7g_tqTxvp4
call.staff.join:830f1c25-d63a-4658-8ab9-547ee1a8f948	1	{"calls":[{"actor":{"id":"9f8870db-7e1b-467c-8505-e683a09e838c","role":"customer"},"args":{"customer":"9f8870db-7e1b-467c-8505-e683a09e838c","hash":"bc029fb7d5ea489cc5d47e0801e1128da7c9f3920d9b543618a7fce76be75822"},"decision":{"context":{},"effect":"allow","rule":"own-account"},"id":1,"origins":["customer"],"tool":"staff.join"}],"cause":"request:47332a9a-0bf2-4b02-88c9-a40ac832799f","event":{"actor":{"id":"9f8870db-7e1b-467c-8505-e683a09e838c","role":"customer"},"at":1767614401509,"input":{"args":{"customer":"9f8870db-7e1b-467c-8505-e683a09e838c","hash":"bc029fb7d5ea489cc5d47e0801e1128da7c9f3920d9b543618a7fce76be75822"}},"origins":["customer"],"session":"call.staff.join:830f1c25-d63a-4658-8ab9-547ee1a8f948","subject":"9f8870db-7e1b-467c-8505-e683a09e838c","type":"start"},"flow":"fc27NBqu-bgur8NiWWbHTVtmm6qjIRQVv1nidJN7H7o","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"BDXMi4nzXqqOJZi4TUGett37sV1fWXeYGaX3DSMijfA"}	w0uWtcT6FwhfL-b96xMNEvRcDBZkGGj5jh0yZek9fSo
call.staff.join:830f1c25-d63a-4658-8ab9-547ee1a8f948	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"staff.join","role":"tool"},"at":1767614401511,"call":1,"output":{"role":"manager"},"type":"result"},"flow":"fc27NBqu-bgur8NiWWbHTVtmm6qjIRQVv1nidJN7H7o","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"w0uWtcT6FwhfL-b96xMNEvRcDBZkGGj5jh0yZek9fSo","seq":2,"state":"Mayh8W7givPQlmKs5AD0Gq8AQ0jVl71tV5_3JWIzbz8"}	cTVm8G6fRY8PCN4yA4zCrh6WZaebOzhcDreY7VdKcwY
call.cart.setItem:573b09b6-68b5-427a-89ea-f179d92363e4	1	{"calls":[{"actor":{"id":"661b622e-ed6f-45ef-9908-935f443abe16","role":"customer"},"args":{"customer":"661b622e-ed6f-45ef-9908-935f443abe16","quantity":1,"variant":2},"decision":{"context":{},"effect":"allow","rule":"own-cart"},"id":1,"origins":["customer"],"tool":"cart.setItem"}],"cause":"request:0cafd031-082e-404e-9f6b-b60e534fbf89","event":{"actor":{"id":"661b622e-ed6f-45ef-9908-935f443abe16","role":"customer"},"at":1767614401533,"input":{"args":{"customer":"661b622e-ed6f-45ef-9908-935f443abe16","quantity":1,"variant":2}},"origins":["customer"],"session":"call.cart.setItem:573b09b6-68b5-427a-89ea-f179d92363e4","subject":"661b622e-ed6f-45ef-9908-935f443abe16","type":"start"},"flow":"sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"JtkiwOaHv5uAhgxfLcErW90Ew6jEtgqi3bLwvNwDmWQ"}	LFSch9UakLtXFO8SpXX3Ko2PBOMr8owIgLwcUbcYO_8
call.cart.setItem:573b09b6-68b5-427a-89ea-f179d92363e4	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"cart.setItem","role":"tool"},"at":1767614401537,"call":1,"output":null,"type":"result"},"flow":"sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"LFSch9UakLtXFO8SpXX3Ko2PBOMr8owIgLwcUbcYO_8","seq":2,"state":"vuNfmjjD0SUj8pZfetfj8IGYMBEFCpmGS0j4TCabC5k"}	o5gEyZGdmI2NVp5vWvKBdGn6uPmQpTXoy9gvOHczPBU
order:38d7b3dd070bc2870c6e	1	{"calls":[{"actor":{"id":"661b622e-ed6f-45ef-9908-935f443abe16","role":"customer"},"args":{"customer":"661b622e-ed6f-45ef-9908-935f443abe16","expectedTotal":1000,"fulfilment":"pickup","id":"38d7b3dd070bc2870c6e","items":[],"method":"stripe","offer":null,"slot":null},"decision":{"context":{},"effect":"allow","rule":"own-order"},"id":1,"origins":["customer"],"tool":"order.place"}],"cause":"request:3cf09268-d24c-4649-9d93-a1e1f5b6faf2","event":{"actor":{"id":"661b622e-ed6f-45ef-9908-935f443abe16","role":"customer"},"at":1767614401542,"input":{"customer":"661b622e-ed6f-45ef-9908-935f443abe16","expectedTotal":1000,"fulfilment":"pickup","id":"38d7b3dd070bc2870c6e","items":[],"method":"stripe","offer":null,"slot":null},"origins":["customer"],"session":"order:38d7b3dd070bc2870c6e","subject":"661b622e-ed6f-45ef-9908-935f443abe16","type":"start"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"Q5gK-sE-JRzynBJ4HgTYCbz208FsrXaK3rutFM1VD4E"}	-SBJETUF5NadekXF16ysVWG5wAoPzDCg_KytXpMXzYs
order:38d7b3dd070bc2870c6e	2	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"method":"stripe","order":"38d7b3dd070bc2870c6e"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["customer"],"tool":"order.bill"}],"cause":"entry:1","event":{"actor":{"id":"order.place","role":"tool"},"at":1767614401547,"call":1,"output":1767616201543,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"-SBJETUF5NadekXF16ysVWG5wAoPzDCg_KytXpMXzYs","seq":2,"state":"hPkC26YTikSoqc1eODFTqzEQpayi2fplfGG8DHnj8yg"}	BfRmLDkaau5gViyIEYANOsYklT69IX93jG00YiidKNw
order:38d7b3dd070bc2870c6e	3	{"calls":[],"cause":"entry:2","event":{"actor":{"id":"order.bill","role":"tool"},"at":1767614401552,"call":2,"output":1767616201543,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"BfRmLDkaau5gViyIEYANOsYklT69IX93jG00YiidKNw","seq":3,"state":"GZKj3Ype52AyhJ0d2wKb36O0G_ABgXK0KkmZwPeoUC8"}	zlVYQxkzm36zOgFrmKSAsYuMff_T8pROYOo83Wi0XCM
payment:38d7b3dd070bc2870c6e.1	1	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"payment":"38d7b3dd070bc2870c6e.1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":1,"origins":["customer"],"tool":"payment.start"}],"cause":"entry:order:38d7b3dd070bc2870c6e#2","event":{"actor":{"id":"order","role":"flow"},"at":1767614401554,"input":{"sale":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1767616201543,"language":"en","method":"stripe","payment":"38d7b3dd070bc2870c6e.1","since":1767614401548,"title":"Order #1 · Tillroll"}},"origins":["customer"],"session":"payment:38d7b3dd070bc2870c6e.1","subject":"661b622e-ed6f-45ef-9908-935f443abe16","type":"start"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"bOgfwdL8j7aRSK1geYopjgUWtpFTGcB0z3de0jMniaY"}	0HkA1XhOpNOW4_d7Gk3u-MHotWZFTkZOeeY2uJsLpOs
payment:38d7b3dd070bc2870c6e.1	2	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1767616201543,"language":"en","method":"stripe","payment":"38d7b3dd070bc2870c6e.1","since":1767614401548,"title":"Order #1 · Tillroll"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["customer"],"tool":"payment.offer"}],"cause":"entry:1","event":{"actor":{"id":"payment.start","role":"tool"},"at":1767614401555,"call":1,"output":null,"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"0HkA1XhOpNOW4_d7Gk3u-MHotWZFTkZOeeY2uJsLpOs","seq":2,"state":"SMO0Xo5IjZTXimyqDPvX4IWB4zx9XnDqZJI5jL8ByDs"}	qUzXPV-wGg5gyZlKuuBd4YVgfMRCYUAzshkKJGv4j3E
order:5cd102e9d32be07b1faf	5	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"order":"5cd102e9d32be07b1faf"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":4,"origins":["customer"],"tool":"document.issueReceipt"}],"cause":"entry:4","event":{"actor":{"id":"order.book","role":"tool"},"at":1767614404640,"call":3,"output":"confirmed","type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"W4hLrNlPKYvZNh6280Fwq00X_oAcwEPy5UWNaAsW8E8","seq":5,"state":"JgygcV1rAlT2nms_bvgsjMbyQQ3VYSvCgyDmAN5OyFs"}	jTHTiaLLc00eIw3d7RHMMxIer0I4FxBQnwKtZC12-5U
payment:38d7b3dd070bc2870c6e.1	3	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"offer":{"reference":"cs_live_c6aa2906a5c61237cd468b4e","url":"http://127.0.0.1:42765/checkout/cs_live_c6aa2906a5c61237cd468b4e"},"payment":"38d7b3dd070bc2870c6e.1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":3,"origins":["customer","provider"],"tool":"payment.show"}],"cause":"entry:2","event":{"actor":{"id":"payment.offer","role":"tool"},"at":1767614401563,"call":2,"origin":"provider","output":{"reference":"cs_live_c6aa2906a5c61237cd468b4e","url":"http://127.0.0.1:42765/checkout/cs_live_c6aa2906a5c61237cd468b4e"},"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"qUzXPV-wGg5gyZlKuuBd4YVgfMRCYUAzshkKJGv4j3E","seq":3,"state":"IetsArK8-aVk96QP5N_28R6GVE3Muujqi6H_K59wGBA"}	5H098poHZ6lPowFDs0MPHu-JULGMZoH3nMaknDFbxV8
payment:38d7b3dd070bc2870c6e.1	4	{"calls":[],"cause":"entry:3","event":{"actor":{"id":"payment.show","role":"tool"},"at":1767614401564,"call":3,"output":null,"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"5H098poHZ6lPowFDs0MPHu-JULGMZoH3nMaknDFbxV8","seq":4,"state":"oBkx7OsXqcM2NFQ3PhRngTGbOOYOjmlTWYTKNAYupBI"}	CwQxxMivL1ADpgi7g6tf1WO4XCyJN-27SptIcxsPBWE
call.charge.record:16d47df4d415f1c1e792ddf201b5bb5b	1	{"calls":[{"actor":{"id":"stripe","role":"provider"},"args":{"amount":1000,"currency":"USD","payment":"38d7b3dd070bc2870c6e.1","reference":"pi_0dbeb1ba0f64435c6e00a27b"},"decision":{"context":{},"effect":"allow","rule":"providers-report"},"id":1,"origins":["provider"],"tool":"charge.record"}],"cause":"sweep","event":{"actor":{"id":"stripe","role":"provider"},"at":1767614403069,"input":{"args":{"amount":1000,"currency":"USD","payment":"38d7b3dd070bc2870c6e.1","reference":"pi_0dbeb1ba0f64435c6e00a27b"}},"origins":["provider"],"session":"call.charge.record:16d47df4d415f1c1e792ddf201b5bb5b","subject":"stripe","type":"start"},"flow":"qjjAOsw5ctxbbh1YLWrAZvjQerks-z1NlAezq7xRcCY","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"_wbeEWgf7jkbrWRR3JcDXLkVeLxRfDYvrVWx2q0hrRU"}	cfeFqia05ZWW0y0ygZkmHNsgN_gUUcouSpyTcmDZSUQ
call.charge.record:16d47df4d415f1c1e792ddf201b5bb5b	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"charge.record","role":"tool"},"at":1767614403072,"call":1,"output":null,"type":"result"},"flow":"qjjAOsw5ctxbbh1YLWrAZvjQerks-z1NlAezq7xRcCY","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"cfeFqia05ZWW0y0ygZkmHNsgN_gUUcouSpyTcmDZSUQ","seq":2,"state":"JyEkqML3Md_7-_kvnIQFHaGe_Y3c9RoRqKFFetbmO_w"}	rlO0amE9OJbOFU5oUnK4Z1awxMs8_B5TTN9sbPg11sI
payment:38d7b3dd070bc2870c6e.1	5	{"calls":[],"cause":"entry:call.charge.record:16d47df4d415f1c1e792ddf201b5bb5b#1","event":{"actor":{"id":"call.charge.record","role":"flow"},"at":1767614403074,"data":{},"name":"paid","origins":["provider"],"type":"fact"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"CwQxxMivL1ADpgi7g6tf1WO4XCyJN-27SptIcxsPBWE","seq":5,"state":"Lt59jWicLUiWGMQJesojEtgZnf1EmFInYGXBdxJkUrE"}	c-oJhXeEe47sjB9ZXp10fmoiG9B3yC2qhMjCImUzHSY
order:38d7b3dd070bc2870c6e	4	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"order":"38d7b3dd070bc2870c6e"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":3,"origins":["customer"],"tool":"order.book"}],"cause":"entry:call.charge.record:16d47df4d415f1c1e792ddf201b5bb5b#1","event":{"actor":{"id":"call.charge.record","role":"flow"},"at":1767614403074,"data":{},"name":"paid","origins":["provider"],"type":"fact"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"zlVYQxkzm36zOgFrmKSAsYuMff_T8pROYOo83Wi0XCM","seq":4,"state":"rV3ZfLTgtMclpZqXW87SL6XGpO_E0JfP3bXqLGinXBA"}	wAEN_Z3rzMdIp5zM7BfAf-PAObfsnZFiGwXfsYP0LX8
order:38d7b3dd070bc2870c6e	5	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"order":"38d7b3dd070bc2870c6e"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":4,"origins":["customer"],"tool":"document.issueReceipt"}],"cause":"entry:4","event":{"actor":{"id":"order.book","role":"tool"},"at":1767614403078,"call":3,"output":"confirmed","type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"wAEN_Z3rzMdIp5zM7BfAf-PAObfsnZFiGwXfsYP0LX8","seq":5,"state":"nz5gDShONZeSoNeYpkNxu_outmU7o_38QGIIxBpsQIg"}	hDRnPDnEvbzsFiFB5voEJE83jR-uFgoHMy5ktex--6M
order:38d7b3dd070bc2870c6e	6	{"calls":[],"cause":"entry:5","event":{"actor":{"id":"document.issueReceipt","role":"tool"},"at":1767614403081,"call":4,"output":null,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"hDRnPDnEvbzsFiFB5voEJE83jR-uFgoHMy5ktex--6M","seq":6,"state":"ugcnIHE6JvW6_rSSw_16AN8TQoBVat4gdZ_6dGTPdmE"}	CNRA6jIMYnmxFSQE65l25i3wsVup1gIh1aqGmic5ick
call.cart.setItem:f368de38-ff09-4569-80f6-3a988f198399	1	{"calls":[{"actor":{"id":"661b622e-ed6f-45ef-9908-935f443abe16","role":"customer"},"args":{"customer":"661b622e-ed6f-45ef-9908-935f443abe16","quantity":1,"variant":2},"decision":{"context":{},"effect":"allow","rule":"own-cart"},"id":1,"origins":["customer"],"tool":"cart.setItem"}],"cause":"request:a2e00001-6100-4413-9070-9fed34040cc9","event":{"actor":{"id":"661b622e-ed6f-45ef-9908-935f443abe16","role":"customer"},"at":1767614403112,"input":{"args":{"customer":"661b622e-ed6f-45ef-9908-935f443abe16","quantity":1,"variant":2}},"origins":["customer"],"session":"call.cart.setItem:f368de38-ff09-4569-80f6-3a988f198399","subject":"661b622e-ed6f-45ef-9908-935f443abe16","type":"start"},"flow":"sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"FOYx_Cqf6d--HB0JVu87zuPHzLibK4LRxMs23Lwm4mI"}	PS7Bjop7pWcK52WTwVwt_r54cSaM0LpDMBaNAqJVGO8
call.cart.setItem:f368de38-ff09-4569-80f6-3a988f198399	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"cart.setItem","role":"tool"},"at":1767614403113,"call":1,"output":null,"type":"result"},"flow":"sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"PS7Bjop7pWcK52WTwVwt_r54cSaM0LpDMBaNAqJVGO8","seq":2,"state":"f2RiYUBkix4VB4Ix5AWMwYFjmzPTCi8K-WvcYr1cBhk"}	J39-DNeblhrSyih6y06_2HcZryUwemX9QUW8EXdvjmI
payment:5cd102e9d32be07b1faf.1	5	{"calls":[],"cause":"entry:call.charge.record:54c7ed6b6c75cacf73c9dcd5628d09ac#1","event":{"actor":{"id":"call.charge.record","role":"flow"},"at":1767614404639,"data":{},"name":"paid","origins":["provider"],"type":"fact"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"kVnzbaZc0h8qoiIel5vwry0PDOUrID4irMouppqSl_U","seq":5,"state":"jOOXZ-VtBzjUHurJ_edSZ8hTSsg0Slr9isofV5_YvoQ"}	1MZaB2lcArDEEP9p9tOAmKsbvIELpIhZJ1Thk_aZPmk
order:5cd102e9d32be07b1faf	6	{"calls":[],"cause":"entry:5","event":{"actor":{"id":"document.issueReceipt","role":"tool"},"at":1767614404641,"call":4,"output":null,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"jTHTiaLLc00eIw3d7RHMMxIer0I4FxBQnwKtZC12-5U","seq":6,"state":"Y2R5Cp_MODd-Lj5JYLc4sNvqMaJ11KkKxNmsW9XSlus"}	VflDUTr9-OHBzUz1Eep8H6t25D5LWLnAk2dryQlCtB8
order:5cd102e9d32be07b1faf	1	{"calls":[{"actor":{"id":"661b622e-ed6f-45ef-9908-935f443abe16","role":"customer"},"args":{"customer":"661b622e-ed6f-45ef-9908-935f443abe16","expectedTotal":1000,"fulfilment":"pickup","id":"5cd102e9d32be07b1faf","items":[],"method":"stripe","offer":null,"slot":null},"decision":{"context":{},"effect":"allow","rule":"own-order"},"id":1,"origins":["customer"],"tool":"order.place"}],"cause":"request:f3d85c7d-6a7e-4c31-bd58-621588d40cba","event":{"actor":{"id":"661b622e-ed6f-45ef-9908-935f443abe16","role":"customer"},"at":1767614403116,"input":{"customer":"661b622e-ed6f-45ef-9908-935f443abe16","expectedTotal":1000,"fulfilment":"pickup","id":"5cd102e9d32be07b1faf","items":[],"method":"stripe","offer":null,"slot":null},"origins":["customer"],"session":"order:5cd102e9d32be07b1faf","subject":"661b622e-ed6f-45ef-9908-935f443abe16","type":"start"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"l0FaHZyrOmYtlfEqRCUEYKmvwE21AY2oMXbi0TJL1do"}	7dkt7J3QoCrv5gAyXUssTaYF9V7u6uB6SkV3BHu4dHo
order:5cd102e9d32be07b1faf	2	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"method":"stripe","order":"5cd102e9d32be07b1faf"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["customer"],"tool":"order.bill"}],"cause":"entry:1","event":{"actor":{"id":"order.place","role":"tool"},"at":1767614403120,"call":1,"output":1767616203117,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"7dkt7J3QoCrv5gAyXUssTaYF9V7u6uB6SkV3BHu4dHo","seq":2,"state":"DuRzhyRG5805888H7UMZdrXHphZVnVQRw8gw4H__DOw"}	v69Z2o8qHa_fjsMCru7Nz1vUFN0FV6ft7Qke_HhQpCM
order:5cd102e9d32be07b1faf	3	{"calls":[],"cause":"entry:2","event":{"actor":{"id":"order.bill","role":"tool"},"at":1767614403122,"call":2,"output":1767616203117,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"v69Z2o8qHa_fjsMCru7Nz1vUFN0FV6ft7Qke_HhQpCM","seq":3,"state":"wwv3dQ0KoR9A1KrBSGfVKpbjLfpXPnxApK0-UgjgVHs"}	2OiYDoJQ9Sd7HwnL43_mTTbcYEuonIoStYLNwp-vNPE
payment:5cd102e9d32be07b1faf.1	1	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"payment":"5cd102e9d32be07b1faf.1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":1,"origins":["customer"],"tool":"payment.start"}],"cause":"entry:order:5cd102e9d32be07b1faf#2","event":{"actor":{"id":"order","role":"flow"},"at":1767614403125,"input":{"sale":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1767616203117,"language":"en","method":"stripe","payment":"5cd102e9d32be07b1faf.1","since":1767614403120,"title":"Order #2 · Tillroll"}},"origins":["customer"],"session":"payment:5cd102e9d32be07b1faf.1","subject":"661b622e-ed6f-45ef-9908-935f443abe16","type":"start"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"9WUWDXWTi6i1ZRHpauK_E0-sMVrvIScvedYXLu2kkjw"}	QMLUHmXELLk_5Wlcsc3cXvtr7uO4fHTvaJpvZy3vNVo
payment:5cd102e9d32be07b1faf.1	2	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1767616203117,"language":"en","method":"stripe","payment":"5cd102e9d32be07b1faf.1","since":1767614403120,"title":"Order #2 · Tillroll"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["customer"],"tool":"payment.offer"}],"cause":"entry:1","event":{"actor":{"id":"payment.start","role":"tool"},"at":1767614403125,"call":1,"output":null,"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"QMLUHmXELLk_5Wlcsc3cXvtr7uO4fHTvaJpvZy3vNVo","seq":2,"state":"6y4jLrKwRsy6ouI_BQhNYjfEkFMCx0UyGVVtoZqQzlM"}	T4IkvDtQevn-KaHeTir0Wimm1e9PxN4ycHFFg3tMMPk
payment:5cd102e9d32be07b1faf.1	3	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"offer":{"reference":"cs_live_4800ab6f863e7df85855eca9","url":"http://127.0.0.1:42765/checkout/cs_live_4800ab6f863e7df85855eca9"},"payment":"5cd102e9d32be07b1faf.1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":3,"origins":["customer","provider"],"tool":"payment.show"}],"cause":"entry:2","event":{"actor":{"id":"payment.offer","role":"tool"},"at":1767614403131,"call":2,"origin":"provider","output":{"reference":"cs_live_4800ab6f863e7df85855eca9","url":"http://127.0.0.1:42765/checkout/cs_live_4800ab6f863e7df85855eca9"},"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"T4IkvDtQevn-KaHeTir0Wimm1e9PxN4ycHFFg3tMMPk","seq":3,"state":"HzezdgklcMSzZl8i0L_kXud4e0f3R2Wr8olZeQtju0k"}	L9m34FnwOS1uTM3K2coLHeMr5qO3lhTNWfxlJDF-JQ4
payment:5cd102e9d32be07b1faf.1	4	{"calls":[],"cause":"entry:3","event":{"actor":{"id":"payment.show","role":"tool"},"at":1767614403133,"call":3,"output":null,"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"L9m34FnwOS1uTM3K2coLHeMr5qO3lhTNWfxlJDF-JQ4","seq":4,"state":"AXaLdILkny_071bBEy1sXfPIlGIfoO74RZOKcZfbB5o"}	kVnzbaZc0h8qoiIel5vwry0PDOUrID4irMouppqSl_U
call.charge.record:54c7ed6b6c75cacf73c9dcd5628d09ac	1	{"calls":[{"actor":{"id":"stripe","role":"provider"},"args":{"amount":1000,"currency":"USD","payment":"5cd102e9d32be07b1faf.1","reference":"pi_2f4532746c6a074921108506"},"decision":{"context":{},"effect":"allow","rule":"providers-report"},"id":1,"origins":["provider"],"tool":"charge.record"}],"cause":"sweep","event":{"actor":{"id":"stripe","role":"provider"},"at":1767614404636,"input":{"args":{"amount":1000,"currency":"USD","payment":"5cd102e9d32be07b1faf.1","reference":"pi_2f4532746c6a074921108506"}},"origins":["provider"],"session":"call.charge.record:54c7ed6b6c75cacf73c9dcd5628d09ac","subject":"stripe","type":"start"},"flow":"qjjAOsw5ctxbbh1YLWrAZvjQerks-z1NlAezq7xRcCY","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"CBIU7gNBfpTaGYm_nQNX75VeqrNdR-4QoVQa8XxCKgY"}	QMRCpZf8lsHoRAqk6ZpmQoVWsF8L_dB7vFQHVIDAvx4
call.charge.record:54c7ed6b6c75cacf73c9dcd5628d09ac	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"charge.record","role":"tool"},"at":1767614404638,"call":1,"output":null,"type":"result"},"flow":"qjjAOsw5ctxbbh1YLWrAZvjQerks-z1NlAezq7xRcCY","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"QMRCpZf8lsHoRAqk6ZpmQoVWsF8L_dB7vFQHVIDAvx4","seq":2,"state":"G6Toy7bzgHKMLDJRfmNLJDbLszaag0Q6jiA2I9cS-VU"}	lDYcLi-v0PzpBBI38E8EQtY8IT-wjIN4vCUw0Vm3lfs
order:5cd102e9d32be07b1faf	4	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"order":"5cd102e9d32be07b1faf"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":3,"origins":["customer"],"tool":"order.book"}],"cause":"entry:call.charge.record:54c7ed6b6c75cacf73c9dcd5628d09ac#1","event":{"actor":{"id":"call.charge.record","role":"flow"},"at":1767614404639,"data":{},"name":"paid","origins":["provider"],"type":"fact"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"2OiYDoJQ9Sd7HwnL43_mTTbcYEuonIoStYLNwp-vNPE","seq":4,"state":"rD6EGw1TiIZ8fMF8LYBKoz82nPTp4gpjGtLowJSSgow"}	W4hLrNlPKYvZNh6280Fwq00X_oAcwEPy5UWNaAsW8E8
order:2df7d766b626f849ca41	1	{"calls":[{"actor":{"id":"661b622e-ed6f-45ef-9908-935f443abe16","role":"customer"},"args":{"customer":"661b622e-ed6f-45ef-9908-935f443abe16","expectedTotal":1000,"fulfilment":"pickup","id":"2df7d766b626f849ca41","items":[],"method":"stripe","offer":null,"slot":null},"decision":{"context":{},"effect":"allow","rule":"own-order"},"id":1,"origins":["customer"],"tool":"order.place"}],"cause":"request:5c9a6242-231c-4d07-9dcb-16ac9a43a976","event":{"actor":{"id":"661b622e-ed6f-45ef-9908-935f443abe16","role":"customer"},"at":1767614404668,"input":{"customer":"661b622e-ed6f-45ef-9908-935f443abe16","expectedTotal":1000,"fulfilment":"pickup","id":"2df7d766b626f849ca41","items":[],"method":"stripe","offer":null,"slot":null},"origins":["customer"],"session":"order:2df7d766b626f849ca41","subject":"661b622e-ed6f-45ef-9908-935f443abe16","type":"start"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"nXNhmn48cIC-x2LMF9dROt93Vaw8AKHeQ8m6lcn3ODg"}	yCat9cE7AeYkSxWnMsUTy8ZN_MDSxqqC2QTQcBJIGZA
order:2df7d766b626f849ca41	2	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"method":"stripe","order":"2df7d766b626f849ca41"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["customer"],"tool":"order.bill"}],"cause":"entry:1","event":{"actor":{"id":"order.place","role":"tool"},"at":1767614404671,"call":1,"output":1767616204668,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"yCat9cE7AeYkSxWnMsUTy8ZN_MDSxqqC2QTQcBJIGZA","seq":2,"state":"MDMndF0bGHVox4mzagXM5BYtqz4whoM0ZB5XkDX_WM4"}	lWALXdljU6ZiE0cCNB0vgMbqWon0-jzDukA93-2amwA
order:2df7d766b626f849ca41	3	{"calls":[],"cause":"entry:2","event":{"actor":{"id":"order.bill","role":"tool"},"at":1767614404678,"call":2,"output":1767616204668,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"lWALXdljU6ZiE0cCNB0vgMbqWon0-jzDukA93-2amwA","seq":3,"state":"5pMc-jRMRll1URhFyiB0m_rAZtvUJLPmdaInyyoEU0g"}	MaTLTbXd8GVzjYVW0R-45TjMq536j7d_30yw1RSdiAQ
payment:2df7d766b626f849ca41.1	1	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"payment":"2df7d766b626f849ca41.1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":1,"origins":["customer"],"tool":"payment.start"}],"cause":"entry:order:2df7d766b626f849ca41#2","event":{"actor":{"id":"order","role":"flow"},"at":1767614404679,"input":{"sale":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1767616204668,"language":"en","method":"stripe","payment":"2df7d766b626f849ca41.1","since":1767614404671,"title":"Order #3 · Tillroll"}},"origins":["customer"],"session":"payment:2df7d766b626f849ca41.1","subject":"661b622e-ed6f-45ef-9908-935f443abe16","type":"start"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"rfN4WHvOqKlud4EV5IT6raxzmHCapBR8Iex9JMzvM0o"}	CkyMkma9HOFeZmY6v7QHJah_kQhKkeFFoiIq7o8fZv0
payment:2df7d766b626f849ca41.1	2	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1767616204668,"language":"en","method":"stripe","payment":"2df7d766b626f849ca41.1","since":1767614404671,"title":"Order #3 · Tillroll"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["customer"],"tool":"payment.offer"}],"cause":"entry:1","event":{"actor":{"id":"payment.start","role":"tool"},"at":1767614404680,"call":1,"output":null,"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"CkyMkma9HOFeZmY6v7QHJah_kQhKkeFFoiIq7o8fZv0","seq":2,"state":"tkRyy3rcnbcXKj04sMU3l2BtNWVOv5jc6yaB-2gT7_g"}	-jLfTvM_5yAyjc08KlSKQ__23ytMm3c06tofGaUSsBo
payment:2df7d766b626f849ca41.1	3	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"offer":{"reference":"cs_live_624f57fc3641d8f9a486f47b","url":"http://127.0.0.1:42765/checkout/cs_live_624f57fc3641d8f9a486f47b"},"payment":"2df7d766b626f849ca41.1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":3,"origins":["customer","provider"],"tool":"payment.show"}],"cause":"entry:2","event":{"actor":{"id":"payment.offer","role":"tool"},"at":1767614404683,"call":2,"origin":"provider","output":{"reference":"cs_live_624f57fc3641d8f9a486f47b","url":"http://127.0.0.1:42765/checkout/cs_live_624f57fc3641d8f9a486f47b"},"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"-jLfTvM_5yAyjc08KlSKQ__23ytMm3c06tofGaUSsBo","seq":3,"state":"Tsq6jvltWk4TVopBIHGrDTHDrqHJ8_HCoOWBjvvXajM"}	iXEG26snmlUYHjYbSwZwjFzaF9PCtwDtTY8adObZWYc
payment:2df7d766b626f849ca41.1	4	{"calls":[],"cause":"entry:3","event":{"actor":{"id":"payment.show","role":"tool"},"at":1767614404684,"call":3,"output":null,"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"iXEG26snmlUYHjYbSwZwjFzaF9PCtwDtTY8adObZWYc","seq":4,"state":"UruPhMCgaoHPirLEfmR3Qi1s_QFDXig8tLztIB2bc40"}	OCtnBMnHWG61Js1vpp1JZMImtaCJzcZIFmX_qdMRh9g
call.charge.record:93f8e30f5fab32c0ce606490f31f95c3	1	{"calls":[{"actor":{"id":"stripe","role":"provider"},"args":{"amount":1000,"currency":"USD","payment":"2df7d766b626f849ca41.1","reference":"pi_c04bc08cef3046e494d85cd4"},"decision":{"context":{},"effect":"allow","rule":"providers-report"},"id":1,"origins":["provider"],"tool":"charge.record"}],"cause":"sweep","event":{"actor":{"id":"stripe","role":"provider"},"at":1767614406194,"input":{"args":{"amount":1000,"currency":"USD","payment":"2df7d766b626f849ca41.1","reference":"pi_c04bc08cef3046e494d85cd4"}},"origins":["provider"],"session":"call.charge.record:93f8e30f5fab32c0ce606490f31f95c3","subject":"stripe","type":"start"},"flow":"qjjAOsw5ctxbbh1YLWrAZvjQerks-z1NlAezq7xRcCY","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"FLVnddrm6Wid-e0z2SDnPakl-jDbWBQDkpL2ZCK58WM"}	3ePINS28yJx6BCuSfUjj6ZKgyafde6-M8ARyNSMT3Xg
call.charge.record:93f8e30f5fab32c0ce606490f31f95c3	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"charge.record","role":"tool"},"at":1767614406196,"call":1,"output":null,"type":"result"},"flow":"qjjAOsw5ctxbbh1YLWrAZvjQerks-z1NlAezq7xRcCY","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"3ePINS28yJx6BCuSfUjj6ZKgyafde6-M8ARyNSMT3Xg","seq":2,"state":"5TWBPixkGFJzAKIFieHAI6nxiJXFw64cE9NTU476068"}	-2xy1pFw-2JOtcpoAbxWuRfJXO6PwDNioPFm3NgKZdo
order:2df7d766b626f849ca41	4	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"order":"2df7d766b626f849ca41"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":3,"origins":["customer"],"tool":"order.book"}],"cause":"entry:call.charge.record:93f8e30f5fab32c0ce606490f31f95c3#1","event":{"actor":{"id":"call.charge.record","role":"flow"},"at":1767614406197,"data":{},"name":"paid","origins":["provider"],"type":"fact"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"MaTLTbXd8GVzjYVW0R-45TjMq536j7d_30yw1RSdiAQ","seq":4,"state":"-zVjXCjTDijxrrdhwq3EY-yoIE2hvi3jI606-Lwl_58"}	jMigtzirpMaJYWR3gFMg9q1YcRZn9l9HYGhh2HqnYpc
payment:2df7d766b626f849ca41.1	5	{"calls":[],"cause":"entry:call.charge.record:93f8e30f5fab32c0ce606490f31f95c3#1","event":{"actor":{"id":"call.charge.record","role":"flow"},"at":1767614406197,"data":{},"name":"paid","origins":["provider"],"type":"fact"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"OCtnBMnHWG61Js1vpp1JZMImtaCJzcZIFmX_qdMRh9g","seq":5,"state":"rZgTkkV8GMg9Gb53Oo90RKtkmPbxZAe_SkUqKHgE05Y"}	qmOZW4-ZioyVv4bfLNdrPWt49Fj_bgjxRG1hqOgdSNk
order:2df7d766b626f849ca41	5	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"order":"2df7d766b626f849ca41"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":4,"origins":["customer"],"tool":"document.issueReceipt"}],"cause":"entry:4","event":{"actor":{"id":"order.book","role":"tool"},"at":1767614406198,"call":3,"output":"confirmed","type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"jMigtzirpMaJYWR3gFMg9q1YcRZn9l9HYGhh2HqnYpc","seq":5,"state":"SwASdp9iYTfNk2I_srQ9uZEZNLr9s3LDbbfgBcRKcok"}	Tq5aedf6iDcUYOTC8gUCemrvVvlWG0rXQRr6bMKIQr8
order:2df7d766b626f849ca41	6	{"calls":[],"cause":"entry:5","event":{"actor":{"id":"document.issueReceipt","role":"tool"},"at":1767614406199,"call":4,"output":null,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"Tq5aedf6iDcUYOTC8gUCemrvVvlWG0rXQRr6bMKIQr8","seq":6,"state":"R_4JfoXX0-uyg9iKcKnDUUa3_FGyfNL4pbPlAZ6aVrk"}	8qrKLmJnxmJz5p7B0ezOITGVDrCDnZyFxaMDZTYJH4w
call.refund.request:5cd102e9d32be07b1faf.aefc32c011006c14ef03	1	{"calls":[{"actor":{"id":"9f8870db-7e1b-467c-8505-e683a09e838c","role":"manager"},"args":{"order":"5cd102e9d32be07b1faf","reason":"vault:oucjjmW6NoEGskidm32Ytw","restock":false,"what":{"amount":300}},"decision":{"context":{"amount":300,"currency":"USD","order":"5cd102e9d32be07b1faf","refundable":1000,"total":300},"effect":"allow","rule":"managers-refund"},"id":1,"origins":["staff"],"tool":"refund.request"}],"cause":"request:68eec3c4-9629-4602-acf5-483fc36645c0","event":{"actor":{"id":"9f8870db-7e1b-467c-8505-e683a09e838c","role":"manager"},"at":1767614406228,"input":{"args":{"order":"5cd102e9d32be07b1faf","reason":"vault:oucjjmW6NoEGskidm32Ytw","restock":false,"what":{"amount":300}}},"origins":["staff"],"session":"call.refund.request:5cd102e9d32be07b1faf.aefc32c011006c14ef03","subject":"661b622e-ed6f-45ef-9908-935f443abe16","type":"start"},"flow":"Y3Wy-Fmbey7KMTO8tsfclgICvHw3p2fKuMVcKQHuA3s","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"HgXrMGXqEkO9FX_D719Q_VpiGFysQklLzRA-CF8aack"}	SnMPjQ9dPqNtfgJRbKG0-1LauV0Gj5NYQwrepOpAw8U
call.refund.request:5cd102e9d32be07b1faf.aefc32c011006c14ef03	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"refund.request","role":"tool"},"at":1767614406233,"call":1,"output":{"amount":300,"id":"5cd102e9d32be07b1faf.r1"},"type":"result"},"flow":"Y3Wy-Fmbey7KMTO8tsfclgICvHw3p2fKuMVcKQHuA3s","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"SnMPjQ9dPqNtfgJRbKG0-1LauV0Gj5NYQwrepOpAw8U","seq":2,"state":"rPejklidB1H7sXgdb_VaT_5wRzB6LHQyGsASJKcIr3g"}	_VihCyjmCouVKn_QzZHpIwCvAEYLVLRuukglqw827gs
refund:5cd102e9d32be07b1faf.r1	1	{"calls":[{"actor":{"id":"refund","role":"flow"},"args":{"amount":300,"charge":"pi_2f4532746c6a074921108506","currency":"USD","method":"stripe","refund":"5cd102e9d32be07b1faf.r1","since":1767614406229,"telegram":"vault:-kyG79faO2_jM4Cm3K0xRg"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":1,"origins":["staff"],"tool":"refund.send"}],"cause":"entry:call.refund.request:5cd102e9d32be07b1faf.aefc32c011006c14ef03#1","event":{"actor":{"id":"call.refund.request","role":"flow"},"at":1767614406234,"input":{"wanted":{"amount":300,"charge":"pi_2f4532746c6a074921108506","currency":"USD","method":"stripe","refund":"5cd102e9d32be07b1faf.r1","since":1767614406229,"telegram":"vault:-kyG79faO2_jM4Cm3K0xRg"}},"origins":["staff"],"session":"refund:5cd102e9d32be07b1faf.r1","subject":"661b622e-ed6f-45ef-9908-935f443abe16","type":"start"},"flow":"LlYIUbfUlpZDBAKfuToFzJiniGiDSd4WsjBLS06yo58","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"mVg7iVGYn2LnJ2nwzhj44MFj2wudC_LH8UJ8JpNma_g"}	sYKaUQj2YKHc5GPXT_7XZ7c4mhfS2GuecbT21KRkuYU
refund:5cd102e9d32be07b1faf.r1	2	{"calls":[{"actor":{"id":"refund","role":"flow"},"args":{"outcome":{"reference":"re_96d9101a719901964a692ff6","status":"succeeded"},"problem":null,"refund":"5cd102e9d32be07b1faf.r1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["provider","staff"],"tool":"refund.record"}],"cause":"entry:1","event":{"actor":{"id":"refund.send","role":"tool"},"at":1767614406240,"call":1,"origin":"provider","output":{"reference":"re_96d9101a719901964a692ff6","status":"succeeded"},"type":"result"},"flow":"LlYIUbfUlpZDBAKfuToFzJiniGiDSd4WsjBLS06yo58","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"sYKaUQj2YKHc5GPXT_7XZ7c4mhfS2GuecbT21KRkuYU","seq":2,"state":"wVCsK70KjndaEv5iaz5vHPkWpIgy6EZU8Y5WFkl9qR4"}	ZVRecopTdci8rTmdA4hBokiS5jbPw1Lcnp43Sb0jkWw
refund:5cd102e9d32be07b1faf.r1	3	{"calls":[],"cause":"entry:2","event":{"actor":{"id":"refund.record","role":"tool"},"at":1767614406244,"call":2,"output":null,"type":"result"},"flow":"LlYIUbfUlpZDBAKfuToFzJiniGiDSd4WsjBLS06yo58","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"ZVRecopTdci8rTmdA4hBokiS5jbPw1Lcnp43Sb0jkWw","seq":3,"state":"9nuoz0bEav431bheIdqu6iEaPJ_tQf2FKTTlIU2nyTE"}	0GNftqnqGdQskVIcll5WohmKjul1QIDKGwJsMO2YQxc
call.document.followRefund:5cd102e9d32be07b1faf.r1.succeeded	1	{"calls":[{"actor":{"id":"refund","role":"flow"},"args":{"refund":"5cd102e9d32be07b1faf.r1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":1,"origins":["provider","staff"],"tool":"document.followRefund"}],"cause":"entry:refund:5cd102e9d32be07b1faf.r1#2","event":{"actor":{"id":"refund","role":"flow"},"at":1767614406247,"input":{"args":{"refund":"5cd102e9d32be07b1faf.r1"}},"origins":["provider","staff"],"session":"call.document.followRefund:5cd102e9d32be07b1faf.r1.succeeded","subject":"661b622e-ed6f-45ef-9908-935f443abe16","type":"start"},"flow":"AWkZH_42DiNEzG7WZ8n-aBSfNZgx0vishpJKmpnu2sk","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"VJheeJDFP1IY1lT3AEVxY3EToiCC8QLZrhl7juXMl2E"}	QBNh4Olf9Px8lMDTHKQC_4llIRZJRQeFzdP5akyWkag
call.document.followRefund:5cd102e9d32be07b1faf.r1.succeeded	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"document.followRefund","role":"tool"},"at":1767614406249,"call":1,"output":null,"type":"result"},"flow":"AWkZH_42DiNEzG7WZ8n-aBSfNZgx0vishpJKmpnu2sk","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"QBNh4Olf9Px8lMDTHKQC_4llIRZJRQeFzdP5akyWkag","seq":2,"state":"yoMW-ivjq4mDUkvJAtisej2Y8Y7H7AKoEMLVvyCELj8"}	ARgfr4sTpvHdoVQAAsKlKHZQZ_rUWC_prf4IBAipgac
payment:32e437ca7f1e16318145.1	4	{"calls":[],"cause":"entry:3","event":{"actor":{"id":"payment.show","role":"tool"},"at":1767614406300,"call":3,"output":null,"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"_h7zgfOTJ1flDGNpmqpQ9XF3kL0Ca2f0ess_E1G8qkw","seq":4,"state":"eAXi7ibK0UxdLz_Uh5eZJzMUFOitptH4tSQTv3e86AI"}	KWvP-aFRGk6FRQ8hqmNBovUYQ_im9auOEbDGT2OREXA
call.journal.seal:7a4316a3-dbd0-464b-90b3-15a3d866eba6	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"journal.seal","role":"tool"},"at":1767614410893,"call":1,"output":{"at":1767614410874,"digest":"5-wC9tCCCkRH4cuzcper4PLa-eJspUwwJMkK6ZXC_uw","number":1,"previous":null,"sessions":35},"type":"result"},"flow":"XAu2Yc7zhnd3YyZyNfPrmFieVYD3DAXdeiJKATj2S9g","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"NQcEV44pWiU2S9iL6-O9ev4_cMhh6GZwPAmS-7fstpw","seq":2,"state":"8mDUh1LjlnVTARLN0pm7zrT-dT9b-DLHNGAsrqOJ19w"}	J7LvceH8r0M-afLWo8FNc2v_ibio5YDvjFBkqhxqS-0
call.refund.request:2df7d766b626f849ca41.0990f9e71cdceb389e07	1	{"calls":[{"actor":{"id":"9f8870db-7e1b-467c-8505-e683a09e838c","role":"manager"},"args":{"order":"2df7d766b626f849ca41","reason":"vault:zDj5WLuypXB9JdC5VFUrUg","restock":false,"what":{"amount":700}},"decision":{"context":{"amount":700,"currency":"USD","order":"2df7d766b626f849ca41","refundable":1000,"standing":{"role":"manager","waived":false},"total":700},"effect":"approve","rule":"second-person-for-refunds"},"id":1,"origins":["staff"],"tool":"refund.request"}],"cause":"request:4810039a-9ded-4c92-b638-c829cc2dcfb4","event":{"actor":{"id":"9f8870db-7e1b-467c-8505-e683a09e838c","role":"manager"},"at":1767614406274,"input":{"args":{"order":"2df7d766b626f849ca41","reason":"vault:zDj5WLuypXB9JdC5VFUrUg","restock":false,"what":{"amount":700}}},"origins":["staff"],"session":"call.refund.request:2df7d766b626f849ca41.0990f9e71cdceb389e07","subject":"661b622e-ed6f-45ef-9908-935f443abe16","type":"start"},"flow":"Y3Wy-Fmbey7KMTO8tsfclgICvHw3p2fKuMVcKQHuA3s","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"orsuUatBEgBnVIUP_i2ryUD15e0XabdzF24NaFjD6R4"}	HZ6AGGWuVz2Tl6cE1nb1_vB8_ADUiwY7cg5pqDkrGWI
call.refund.request:2df7d766b626f849ca41.0990f9e71cdceb389e07	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"runtime","role":"runtime"},"at":1767614406275,"awaits":"approval","call":1,"type":"held","until":1767700806275},"flow":"Y3Wy-Fmbey7KMTO8tsfclgICvHw3p2fKuMVcKQHuA3s","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"HZ6AGGWuVz2Tl6cE1nb1_vB8_ADUiwY7cg5pqDkrGWI","seq":2,"state":"h1LKb4iPMVy4Ivm9xlTv5dPovXhYHormFXHzcJrbJHU"}	FuZk2ptlXWDKWjCWx-tx5jdXvx3l50PRFqp2sAtGs0A
call.approval.record:wUeFsYBD4b4pTPZWlONDF7MX5Df7kY1VRPrN5k5LIMM.held	1	{"calls":[{"actor":{"id":"runtime","role":"runtime"},"args":{"hash":"wUeFsYBD4b4pTPZWlONDF7MX5Df7kY1VRPrN5k5LIMM","held":{"awaits":"approval","context":{"amount":700,"currency":"USD","order":"2df7d766b626f849ca41","refundable":1000,"standing":{"role":"manager","waived":false},"total":700},"person":{"id":"9f8870db-7e1b-467c-8505-e683a09e838c","role":"manager"},"request":{"actor":{"id":"9f8870db-7e1b-467c-8505-e683a09e838c","role":"manager"},"args":{"order":"2df7d766b626f849ca41","reason":"vault:zDj5WLuypXB9JdC5VFUrUg","restock":false,"what":{"amount":700}},"origins":["staff"],"tool":"refund.request"},"rule":"second-person-for-refunds","session":"call.refund.request:2df7d766b626f849ca41.0990f9e71cdceb389e07","until":1767700806275}},"decision":{"context":{},"effect":"allow","rule":"runtime-reports-holds"},"id":1,"origins":[],"tool":"approval.record"}],"cause":"session:call.refund.request:2df7d766b626f849ca41.0990f9e71cdceb389e07","event":{"actor":{"id":"runtime","role":"runtime"},"at":1767614406278,"input":{"args":{"hash":"wUeFsYBD4b4pTPZWlONDF7MX5Df7kY1VRPrN5k5LIMM","held":{"awaits":"approval","context":{"amount":700,"currency":"USD","order":"2df7d766b626f849ca41","refundable":1000,"standing":{"role":"manager","waived":false},"total":700},"person":{"id":"9f8870db-7e1b-467c-8505-e683a09e838c","role":"manager"},"request":{"actor":{"id":"9f8870db-7e1b-467c-8505-e683a09e838c","role":"manager"},"args":{"order":"2df7d766b626f849ca41","reason":"vault:zDj5WLuypXB9JdC5VFUrUg","restock":false,"what":{"amount":700}},"origins":["staff"],"tool":"refund.request"},"rule":"second-person-for-refunds","session":"call.refund.request:2df7d766b626f849ca41.0990f9e71cdceb389e07","until":1767700806275}}},"origins":[],"session":"call.approval.record:wUeFsYBD4b4pTPZWlONDF7MX5Df7kY1VRPrN5k5LIMM.held","subject":"runtime","type":"start"},"flow":"mL6cq_EE-JkHMZ4NbkCzHkjPOhqv0lHnEjL4fjGr7Ig","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"eLHPDWBqT5_hZSblGG4Cy7UThpf1h-dCmYAEtUVUw4I"}	Z5r6cu4wuXlFE0Nyg1t2NeJQZSUdUOPy6lEjpsuJ_fw
call.approval.record:wUeFsYBD4b4pTPZWlONDF7MX5Df7kY1VRPrN5k5LIMM.held	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"approval.record","role":"tool"},"at":1767614406281,"call":1,"output":null,"type":"result"},"flow":"mL6cq_EE-JkHMZ4NbkCzHkjPOhqv0lHnEjL4fjGr7Ig","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"Z5r6cu4wuXlFE0Nyg1t2NeJQZSUdUOPy6lEjpsuJ_fw","seq":2,"state":"ohBuiVC55EguFKkkc6s9Jgsl-BwA4Kg6knySWOlXCW8"}	QYxbpxpNYuGPi5na1TlNAWCw1d9hmBv_7pDmx1KiuJc
call.cart.setItem:7821383d-771d-41d9-9ebc-bef5583319de	1	{"calls":[{"actor":{"id":"661b622e-ed6f-45ef-9908-935f443abe16","role":"customer"},"args":{"customer":"661b622e-ed6f-45ef-9908-935f443abe16","quantity":1,"variant":2},"decision":{"context":{},"effect":"allow","rule":"own-cart"},"id":1,"origins":["customer"],"tool":"cart.setItem"}],"cause":"request:da812010-b8fa-46de-aeb3-9e2ca6f3b2d4","event":{"actor":{"id":"661b622e-ed6f-45ef-9908-935f443abe16","role":"customer"},"at":1767614406282,"input":{"args":{"customer":"661b622e-ed6f-45ef-9908-935f443abe16","quantity":1,"variant":2}},"origins":["customer"],"session":"call.cart.setItem:7821383d-771d-41d9-9ebc-bef5583319de","subject":"661b622e-ed6f-45ef-9908-935f443abe16","type":"start"},"flow":"sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"7qiHciLA2PYsdoyAQMzX041X_jqPpGMXlnu6NNfOyUw"}	Ug41OC_ett7ps8SkPm3dapUAXMTY6KJEGSnwCk_F3cQ
call.cart.setItem:7821383d-771d-41d9-9ebc-bef5583319de	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"cart.setItem","role":"tool"},"at":1767614406283,"call":1,"output":null,"type":"result"},"flow":"sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"Ug41OC_ett7ps8SkPm3dapUAXMTY6KJEGSnwCk_F3cQ","seq":2,"state":"kgMohFMDle-CaMFLtHmXq8WiRwdsCPTdTs2JYjccQgw"}	QUjIT9cnutmleQcahSAKJZUtWDInFLfp4bc2pu6xLfc
payment:32e437ca7f1e16318145.1	1	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"payment":"32e437ca7f1e16318145.1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":1,"origins":["customer"],"tool":"payment.start"}],"cause":"entry:order:32e437ca7f1e16318145#2","event":{"actor":{"id":"order","role":"flow"},"at":1767614406295,"input":{"sale":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1767616206286,"language":"en","method":"stripe","payment":"32e437ca7f1e16318145.1","since":1767614406292,"title":"Order #4 · Tillroll"}},"origins":["customer"],"session":"payment:32e437ca7f1e16318145.1","subject":"661b622e-ed6f-45ef-9908-935f443abe16","type":"start"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"LZmS8TrIEYz4k1AUXymt4DQJvCdKa4wSgKZ3o9MJOzk"}	3iRzA2MsUyBrZblYwshBlI5abtM3QXlV-1Kp0SVfuL0
payment:32e437ca7f1e16318145.1	2	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1767616206286,"language":"en","method":"stripe","payment":"32e437ca7f1e16318145.1","since":1767614406292,"title":"Order #4 · Tillroll"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["customer"],"tool":"payment.offer"}],"cause":"entry:1","event":{"actor":{"id":"payment.start","role":"tool"},"at":1767614406295,"call":1,"output":null,"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"3iRzA2MsUyBrZblYwshBlI5abtM3QXlV-1Kp0SVfuL0","seq":2,"state":"QcYuZ9FEURgEAVzaG7-L8JRjr5RYkcyLPYVpRbWOKtg"}	KwmhAuxf_VLQugydmZxK9oojAs6gISiMzfmxdm92FqI
payment:32e437ca7f1e16318145.1	3	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"offer":{"reference":"cs_live_374e9d346ea83c109555a795","url":"http://127.0.0.1:42765/checkout/cs_live_374e9d346ea83c109555a795"},"payment":"32e437ca7f1e16318145.1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":3,"origins":["customer","provider"],"tool":"payment.show"}],"cause":"entry:2","event":{"actor":{"id":"payment.offer","role":"tool"},"at":1767614406298,"call":2,"origin":"provider","output":{"reference":"cs_live_374e9d346ea83c109555a795","url":"http://127.0.0.1:42765/checkout/cs_live_374e9d346ea83c109555a795"},"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"KwmhAuxf_VLQugydmZxK9oojAs6gISiMzfmxdm92FqI","seq":3,"state":"O1EO6sBo5qZSuMDSxSwfsIQNcQRIJKY6sHT8Gz-sOus"}	_h7zgfOTJ1flDGNpmqpQ9XF3kL0Ca2f0ess_E1G8qkw
call.cart.setItem:e33433de-856f-4e49-b0bb-bc74bcc3c766	1	{"calls":[{"actor":{"id":"661b622e-ed6f-45ef-9908-935f443abe16","role":"customer"},"args":{"customer":"661b622e-ed6f-45ef-9908-935f443abe16","quantity":1,"variant":3},"decision":{"context":{},"effect":"allow","rule":"own-cart"},"id":1,"origins":["customer"],"tool":"cart.setItem"}],"cause":"request:015aac2a-d060-46e4-b52e-f9ec91b34948","event":{"actor":{"id":"661b622e-ed6f-45ef-9908-935f443abe16","role":"customer"},"at":1767614406303,"input":{"args":{"customer":"661b622e-ed6f-45ef-9908-935f443abe16","quantity":1,"variant":3}},"origins":["customer"],"session":"call.cart.setItem:e33433de-856f-4e49-b0bb-bc74bcc3c766","subject":"661b622e-ed6f-45ef-9908-935f443abe16","type":"start"},"flow":"sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"bSLZUVx7XkDgLTgByoM0xPk_iTvqDzN_9FiS1HMNGf0"}	fhCwV9Bzgay2xYV5wuax7aiZAXWn6e5hoaPjNNNmkzI
call.cart.setItem:e33433de-856f-4e49-b0bb-bc74bcc3c766	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"cart.setItem","role":"tool"},"at":1767614406304,"call":1,"output":null,"type":"result"},"flow":"sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"fhCwV9Bzgay2xYV5wuax7aiZAXWn6e5hoaPjNNNmkzI","seq":2,"state":"00lxSPkbMkc02aHt7i7UCmrfq8ItFxqAj0dRU9YCatQ"}	-7mlG6LLeAUr38YsN8i3pFRXoS2iSXEd8tO-r6biiTU
order:b5f6a07885acd6cb9a8e	1	{"calls":[{"actor":{"id":"661b622e-ed6f-45ef-9908-935f443abe16","role":"customer"},"args":{"customer":"661b622e-ed6f-45ef-9908-935f443abe16","expectedTotal":50,"fulfilment":"digital","id":"b5f6a07885acd6cb9a8e","items":[],"method":"stars","offer":null,"slot":null},"decision":{"context":{},"effect":"allow","rule":"own-order"},"id":1,"origins":["customer"],"tool":"order.place"}],"cause":"request:be0b268d-228e-47e1-8453-5ce9b2eb9e45","event":{"actor":{"id":"661b622e-ed6f-45ef-9908-935f443abe16","role":"customer"},"at":1767614406306,"input":{"customer":"661b622e-ed6f-45ef-9908-935f443abe16","expectedTotal":50,"fulfilment":"digital","id":"b5f6a07885acd6cb9a8e","items":[],"method":"stars","offer":null,"slot":null},"origins":["customer"],"session":"order:b5f6a07885acd6cb9a8e","subject":"661b622e-ed6f-45ef-9908-935f443abe16","type":"start"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"FGcrcF8DMXGq7hrTsE9tPEhkwIDSBoSrNl2CDAHkK4w"}	zeqr76S3oZ9Z8UX2XSB05BxvUCf6mnYkncjFriCQlws
order:b5f6a07885acd6cb9a8e	2	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"method":"stars","order":"b5f6a07885acd6cb9a8e"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["customer"],"tool":"order.bill"}],"cause":"entry:1","event":{"actor":{"id":"order.place","role":"tool"},"at":1767614406308,"call":1,"output":1767616206306,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"zeqr76S3oZ9Z8UX2XSB05BxvUCf6mnYkncjFriCQlws","seq":2,"state":"DZb77Xs87SYkRbMSGaye9CUshxM-GrVQEL1QGCKovzU"}	7VadbCemN4vzHIKpNr-LRrvh2NfT3qWQ-Z7LT7QUgX4
order:b5f6a07885acd6cb9a8e	3	{"calls":[],"cause":"entry:2","event":{"actor":{"id":"order.bill","role":"tool"},"at":1767614406309,"call":2,"output":1767616206306,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"7VadbCemN4vzHIKpNr-LRrvh2NfT3qWQ-Z7LT7QUgX4","seq":3,"state":"F0-nVo-AtPBQqjuRzFrK6W8AzZmYrA6BnHqdDKJ5jJs"}	7no0lYf3S-oxOk3ZPhJZja0uaANPiGCx97ZUjaultqE
payment:b5f6a07885acd6cb9a8e.1	1	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"payment":"b5f6a07885acd6cb9a8e.1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":1,"origins":["customer"],"tool":"payment.start"}],"cause":"entry:order:b5f6a07885acd6cb9a8e#2","event":{"actor":{"id":"order","role":"flow"},"at":1767614406310,"input":{"sale":{"amount":50,"currency":"XTR","description":"1 × Game","expiresAt":1767616206306,"language":"en","method":"stars","payment":"b5f6a07885acd6cb9a8e.1","since":1767614406308,"title":"Order #5 · Tillroll"}},"origins":["customer"],"session":"payment:b5f6a07885acd6cb9a8e.1","subject":"661b622e-ed6f-45ef-9908-935f443abe16","type":"start"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"N9k9G9EpGz1DxHgxmCcTkYxLoLM5Lj7QbRQiS5LMXRs"}	QqZI7LCShrck7wy_l_XUPIwYHjZ45rtlz2TI9M9pXu4
payment:b5f6a07885acd6cb9a8e.1	2	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"amount":50,"currency":"XTR","description":"1 × Game","expiresAt":1767616206306,"language":"en","method":"stars","payment":"b5f6a07885acd6cb9a8e.1","since":1767614406308,"title":"Order #5 · Tillroll"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["customer"],"tool":"payment.offer"}],"cause":"entry:1","event":{"actor":{"id":"payment.start","role":"tool"},"at":1767614406311,"call":1,"output":null,"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"QqZI7LCShrck7wy_l_XUPIwYHjZ45rtlz2TI9M9pXu4","seq":2,"state":"M42B06PjhHwN5QBHvs_Ksorh5XCxRkEZ_UEuCCYsoxI"}	AGIT0oCSAKyRml6yJ94ZI8LpqHg5uw80qOYGXiuyPps
payment:b5f6a07885acd6cb9a8e.1	3	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"offer":{"reference":null,"url":"https://t.me/$Wvibhv6zSM6rNdDqAqts4YyV"},"payment":"b5f6a07885acd6cb9a8e.1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":3,"origins":["customer","provider"],"tool":"payment.show"}],"cause":"entry:2","event":{"actor":{"id":"payment.offer","role":"tool"},"at":1767614406314,"call":2,"origin":"provider","output":{"reference":null,"url":"https://t.me/$Wvibhv6zSM6rNdDqAqts4YyV"},"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"AGIT0oCSAKyRml6yJ94ZI8LpqHg5uw80qOYGXiuyPps","seq":3,"state":"b-5lMvRWv9t6jEfaFtadJ81Gr_q-sLhdYChX97a_jyE"}	VbeABtR4zhb5tsUPfl1vyfhUCbFkUMBhXK5YyanhdyM
payment:b5f6a07885acd6cb9a8e.1	4	{"calls":[],"cause":"entry:3","event":{"actor":{"id":"payment.show","role":"tool"},"at":1767614406314,"call":3,"output":null,"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"VbeABtR4zhb5tsUPfl1vyfhUCbFkUMBhXK5YyanhdyM","seq":4,"state":"qgBEYbS4W_uPRqWr7qjWEHU-JfwLi4BTKuBCb1YIdsg"}	X_ZGC4o_7OtvEjo9Y7pli1E3K2mFMxwvxIhYxb3jf6M
call.journal.seal:7a4316a3-dbd0-464b-90b3-15a3d866eba6	1	{"calls":[{"actor":{"id":"operator","role":"owner"},"args":{},"decision":{"context":{},"effect":"allow","rule":"owners-seal"},"id":1,"origins":["staff"],"tool":"journal.seal"}],"cause":"command","event":{"actor":{"id":"operator","role":"owner"},"at":1767614410871,"input":{"args":{}},"origins":["staff"],"session":"call.journal.seal:7a4316a3-dbd0-464b-90b3-15a3d866eba6","subject":"operator","type":"start"},"flow":"XAu2Yc7zhnd3YyZyNfPrmFieVYD3DAXdeiJKATj2S9g","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"AAVpy1JugQnbO3zhAopV96Hl2P8YJxVZbszEK13HT20"}	NQcEV44pWiU2S9iL6-O9ev4_cMhh6GZwPAmS-7fstpw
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
3	60151c1fdd1a22bbf7ced40f573d05f94e73bd75ad7f12608cc0fd25b4ba18d2	vault:b_aDuF-4j2OsxQVWDOEL2w	b5f6a07885acd6cb9a8e	f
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
42	4e876be0-bccf-482f-ad68-526c3fff7037	f	1767614410874	0	{"key": "seal", "right": "own", "digest": "5-wC9tCCCkRH4cuzcper4PLa-eJspUwwJMkK6ZXC_uw", "number": 1, "previous": null}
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
38d7b3dd070bc2870c6e	1	661b622e-ed6f-45ef-9908-935f443abe16	confirmed	\N	pickup	stripe	USD	{"tax": 0, "lines": [{"tax": 0, "title": "Mug", "total": 1000, "detail": null, "extras": [], "product": 2, "taxRate": 0, "variant": 2, "discount": 0, "quantity": 1, "subtotal": 1000, "unitPrice": 1000}], "taxes": [{"net": 1000, "tax": 0, "rate": 0}], "total": 1000, "delivery": null, "discount": 0, "subtotal": 1000, "taxIncluded": true}	[1]	\N	\N	vault:95l4Z-Tg9Z9GFWFUHk1PEQ	\N	\N	\N	\N	\N	\N	\N	f	1767614401543	1767616201543	1767614403074	\N	1767614403074	\N
5cd102e9d32be07b1faf	2	661b622e-ed6f-45ef-9908-935f443abe16	confirmed	\N	pickup	stripe	USD	{"tax": 0, "lines": [{"tax": 0, "title": "Mug", "total": 1000, "detail": null, "extras": [], "product": 2, "taxRate": 0, "variant": 2, "discount": 0, "quantity": 1, "subtotal": 1000, "unitPrice": 1000}], "taxes": [{"net": 1000, "tax": 0, "rate": 0}], "total": 1000, "delivery": null, "discount": 0, "subtotal": 1000, "taxIncluded": true}	[1]	\N	\N	vault:95l4Z-Tg9Z9GFWFUHk1PEQ	\N	\N	\N	\N	\N	\N	\N	f	1767614403117	1767616203117	1767614404639	\N	1767614404639	\N
2df7d766b626f849ca41	3	661b622e-ed6f-45ef-9908-935f443abe16	confirmed	\N	pickup	stripe	USD	{"tax": 0, "lines": [{"tax": 0, "title": "Mug", "total": 1000, "detail": null, "extras": [], "product": 2, "taxRate": 0, "variant": 2, "discount": 0, "quantity": 1, "subtotal": 1000, "unitPrice": 1000}], "taxes": [{"net": 1000, "tax": 0, "rate": 0}], "total": 1000, "delivery": null, "discount": 0, "subtotal": 1000, "taxIncluded": true}	[1]	\N	\N	vault:95l4Z-Tg9Z9GFWFUHk1PEQ	\N	\N	\N	\N	\N	\N	\N	f	1767614404668	1767616204668	1767614406197	\N	1767614406197	\N
32e437ca7f1e16318145	4	661b622e-ed6f-45ef-9908-935f443abe16	awaiting_payment	\N	pickup	stripe	USD	{"tax": 0, "lines": [{"tax": 0, "title": "Mug", "total": 1000, "detail": null, "extras": [], "product": 2, "taxRate": 0, "variant": 2, "discount": 0, "quantity": 1, "subtotal": 1000, "unitPrice": 1000}], "taxes": [{"net": 1000, "tax": 0, "rate": 0}], "total": 1000, "delivery": null, "discount": 0, "subtotal": 1000, "taxIncluded": true}	[1]	\N	\N	vault:95l4Z-Tg9Z9GFWFUHk1PEQ	\N	\N	\N	\N	\N	\N	\N	f	1767614406286	1767616206286	\N	\N	\N	\N
b5f6a07885acd6cb9a8e	5	661b622e-ed6f-45ef-9908-935f443abe16	awaiting_payment	\N	digital	stars	XTR	{"tax": 0, "lines": [{"tax": 0, "title": "Game", "total": 50, "detail": null, "extras": [], "product": 3, "taxRate": 0, "variant": 3, "discount": 0, "quantity": 1, "subtotal": 50, "unitPrice": 50}], "taxes": [{"net": 50, "tax": 0, "rate": 0}], "total": 50, "delivery": null, "discount": 0, "subtotal": 50, "taxIncluded": true}	[1]	\N	\N	vault:95l4Z-Tg9Z9GFWFUHk1PEQ	\N	\N	\N	\N	\N	\N	\N	f	1767614406306	1767616206306	\N	\N	\N	\N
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
38d7b3dd070bc2870c6e.1	38d7b3dd070bc2870c6e	{"since": 1767614401548, "title": "Order #1 · Tillroll", "amount": 1000, "method": "stripe", "payment": "38d7b3dd070bc2870c6e.1", "currency": "USD", "language": "en", "expiresAt": 1767616201543, "description": "1 × Mug"}	f	paid	f	cs_live_c6aa2906a5c61237cd468b4e	http://127.0.0.1:42765/checkout/cs_live_c6aa2906a5c61237cd468b4e	\N	\N	\N
b5f6a07885acd6cb9a8e.1	b5f6a07885acd6cb9a8e	{"since": 1767614406308, "title": "Order #5 · Tillroll", "amount": 50, "method": "stars", "payment": "b5f6a07885acd6cb9a8e.1", "currency": "XTR", "language": "en", "expiresAt": 1767616206306, "description": "1 × Game"}	f	open	f	\N	https://t.me/$Wvibhv6zSM6rNdDqAqts4YyV	\N	\N	\N
5cd102e9d32be07b1faf.1	5cd102e9d32be07b1faf	{"since": 1767614403120, "title": "Order #2 · Tillroll", "amount": 1000, "method": "stripe", "payment": "5cd102e9d32be07b1faf.1", "currency": "USD", "language": "en", "expiresAt": 1767616203117, "description": "1 × Mug"}	f	paid	f	cs_live_4800ab6f863e7df85855eca9	http://127.0.0.1:42765/checkout/cs_live_4800ab6f863e7df85855eca9	\N	\N	\N
2df7d766b626f849ca41.1	2df7d766b626f849ca41	{"since": 1767614404671, "title": "Order #3 · Tillroll", "amount": 1000, "method": "stripe", "payment": "2df7d766b626f849ca41.1", "currency": "USD", "language": "en", "expiresAt": 1767616204668, "description": "1 × Mug"}	f	paid	f	cs_live_624f57fc3641d8f9a486f47b	http://127.0.0.1:42765/checkout/cs_live_624f57fc3641d8f9a486f47b	\N	\N	\N
32e437ca7f1e16318145.1	32e437ca7f1e16318145	{"since": 1767614406292, "title": "Order #4 · Tillroll", "amount": 1000, "method": "stripe", "payment": "32e437ca7f1e16318145.1", "currency": "USD", "language": "en", "expiresAt": 1767616206286, "description": "1 × Mug"}	f	open	f	cs_live_374e9d346ea83c109555a795	http://127.0.0.1:42765/checkout/cs_live_374e9d346ea83c109555a795	\N	\N	1767614410801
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
q68QUNPjJIgL8LCjAe2gnzkFzlzYMk9G5dTanrGYbJA	1767614400950	{"rules":[{"id":"shipped-flows","when":"actor.role == \\"flow\\" && actor.id in [\\"customer\\",\\"menus\\",\\"import\\",\\"payment\\",\\"refund\\",\\"order\\",\\"support\\",\\"broadcast\\",\\"flow_clock\\",\\"report\\",\\"reportSchedule\\",\\"assistant\\"]","effect":"allow"},{"id":"owners-change-settings","tools":["settings.change"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"owners-reword-texts","tools":["wording.change"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"owners-link-the-group","tools":["group.link","group.unlink"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"own-chat","tools":["customer:ask","customer:rename"],"when":"context.starter == actor.id","effect":"allow"},{"id":"own-account","tools":["customer.setLanguage","staff.join"],"when":"args.customer == actor.id","effect":"allow"},{"id":"owners-change-people","tools":["staff.invite","staff.revoke","staff.setRole"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"managers-block","tools":["customer.setBlocked"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"runtime-raises","tools":["attention.raise"],"when":"actor.role == \\"runtime\\"","effect":"allow"},{"id":"managers-settle","tools":["attention.settle","session:retry"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-give-up","tools":["session:cancel"],"when":"actor.role in [\\"manager\\",\\"owner\\"] && (context.flow in [\\"payment\\",\\"report\\",\\"assistant\\"] || [\\"call.refund.request\\", \\"call.catalog.\\", \\"call.coupon.\\", \\"call.settings.\\", \\"call.wording.\\"].exists(start, context.flow.startsWith(start)))","effect":"allow"},{"id":"owners-seal","tools":["journal.seal"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"staff-mark-sold-out","tools":["catalog.setSoldOut"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-keep-the-catalog","tools":["catalog.save","catalog.remove","catalog.renameCategory","catalog.translateCategory","catalog.orderCategories","catalog.addKeys"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-import","tools":["import:revise","import:apply"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-cancel-imports","tools":["session:cancel"],"when":"context.flow == \\"import\\" && actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-keep-coupons","tools":["coupon.save","coupon.end"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"providers-report","tools":["stripe.lookUp","charge.record","charge.recordFees","dispute.record"],"when":"actor.role == \\"provider\\"","effect":"allow"},{"id":"staff-take-payment","tools":["charge.recordByHand"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-confirm-refunds","tools":["refund.confirm","charge.giveBack"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"staff-pause-the-shop","tools":["shop.pause"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"own-cart","tools":["cart.setItem","cart.choose"],"when":"args.customer == actor.id","effect":"allow"},{"id":"own-order","tools":["order.place"],"when":"args.customer == actor.id && args.fulfilment != \\"counter\\"","effect":"allow"},{"id":"staff-ring-up-sales","tools":["order.place"],"when":"args.customer == actor.id && actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"pay-own-order","tools":["order:pay"],"when":"context.starter == actor.id","effect":"allow"},{"id":"cancel-own-order-early","tools":["order:cancel"],"when":"context.starter == actor.id && context.state in [\\"awaiting_payment\\", \\"last_chance\\", \\"confirmed\\"]","effect":"allow"},{"id":"staff-fulfil","tools":["order:accept","order:ready","order:ship","order:done","order:cancel"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-refund","tools":["refund.request","refund.repeat"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"providers-report-refunds","tools":["refund.observe"],"when":"actor.role == \\"provider\\"","effect":"allow"},{"id":"owners-choose-the-currency","tools":["settings.setCurrency"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"runtime-reports-holds","tools":["approval.record"],"when":"actor.role == \\"runtime\\"","effect":"allow"},{"id":"those-asked-answer","tools":["session:answer"],"when":"has(context.answerers) && actor.id in context.answerers","effect":"allow"},{"id":"askers-withdraw","tools":["session:answer"],"when":"!args.approve && context.requester == actor.id","effect":"allow"},{"id":"owners-set-the-policy","tools":["policy.save"],"when":"actor.role in [\\"owner\\"] && !(\\"model\\" in origins)","effect":"allow"},{"id":"write-in-own-conversation","tools":["support:write"],"when":"context.starter == actor.id","effect":"allow"},{"id":"staff-answer","tools":["support:reply","support:close"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-broadcast","tools":["broadcast.open","broadcast:cancel"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"own-subscription","tools":["broadcast.subscribe"],"when":"args.customer == actor.id","effect":"allow"},{"id":"refunds-get-documents","tools":["document.followRefund"],"when":"actor.role == \\"flow\\"","effect":"allow"},{"id":"owners-keep-flows","tools":["flow.add","flow.review","flow.switch","flow.remove"],"when":"actor.role in [\\"owner\\"] && !(\\"model\\" in origins)","effect":"allow"},{"id":"own-flows-keep-count","tools":["flow.noteProblem","flow.readAnswer"],"when":"actor.role == \\"own_flow\\"","effect":"allow"},{"id":"flows-check-their-starter","tools":["flow.admit"],"when":"true","effect":"allow"},{"id":"people-answer-flows","tools":["flow.answer"],"when":"actor.role in [\\"customer\\",\\"staff\\",\\"manager\\",\\"accountant\\",\\"owner\\"]","effect":"allow"},{"id":"bookkeepers-make-reports","tools":["report.open"],"when":"args.person == actor.id && actor.role in [\\"manager\\",\\"accountant\\",\\"owner\\"]","effect":"allow"},{"id":"staff-close-the-day","tools":["report.open"],"when":"args.person == actor.id && args.wanted.kind == \\"close\\" && context.recent && actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"staff-discard-own-reports","tools":["report.discard"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"accountant\\",\\"owner\\"]","effect":"allow"},{"id":"bookkeepers-schedule-reports","tools":["report.schedule"],"when":"actor.role in [\\"manager\\",\\"accountant\\",\\"owner\\"]","effect":"allow"},{"id":"own-assistant","tools":["assistant.open"],"when":"args.person == actor.id && !(\\"model\\" in origins)","effect":"allow"},{"id":"answers-resume-the-assistant","tools":["assistant.resume"],"when":"actor.role == \\"flow\\" && actor.id == \\"call.approval.record\\"","effect":"allow"},{"id":"staff-keep-tokens","tools":["token.make","token.revoke"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"accountant\\",\\"owner\\"] && !(\\"model\\" in origins)","effect":"allow"},{"id":"owners-move-accounts","tools":["accounts.move"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"own-erasure","tools":["privacy.erase","privacy.withdraw"],"when":"args.customer == actor.id","effect":"allow"},{"id":"owners-erase","tools":["privacy.erase","privacy.withdraw","privacy.resume"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"owners-hear-of-backups","tools":["backups.report"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"owners-review-a-restore","tools":["restore.begin","restore.noteSearch","restore.confirm","restore.emptyPools","restore.dropSends","restore.finish"],"when":"actor.role in [\\"owner\\"] && !(\\"model\\" in origins)","effect":"allow"},{"id":"people-confirm-model-values","except":["customer.read","cart.read","order.read","product.read","assistant.think","assistant.check","model.choose","model.extract","model.write"],"when":"\\"model\\" in origins","effect":"confirm"},{"id":"models-never-answer","tools":["session:answer"],"when":"\\"model\\" in origins","effect":"deny"}]}
SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw	1767614401421	{"rules":[{"id":"shipped-flows","when":"actor.role == \\"flow\\" && actor.id in [\\"customer\\",\\"menus\\",\\"import\\",\\"payment\\",\\"refund\\",\\"order\\",\\"support\\",\\"broadcast\\",\\"flow_clock\\",\\"report\\",\\"reportSchedule\\",\\"assistant\\"]","effect":"allow"},{"id":"owners-change-settings","tools":["settings.change"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"owners-reword-texts","tools":["wording.change"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"owners-link-the-group","tools":["group.link","group.unlink"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"own-chat","tools":["customer:ask","customer:rename"],"when":"context.starter == actor.id","effect":"allow"},{"id":"own-account","tools":["customer.setLanguage","staff.join"],"when":"args.customer == actor.id","effect":"allow"},{"id":"owners-change-people","tools":["staff.invite","staff.revoke","staff.setRole"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"managers-block","tools":["customer.setBlocked"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"runtime-raises","tools":["attention.raise"],"when":"actor.role == \\"runtime\\"","effect":"allow"},{"id":"managers-settle","tools":["attention.settle","session:retry"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-give-up","tools":["session:cancel"],"when":"actor.role in [\\"manager\\",\\"owner\\"] && (context.flow in [\\"payment\\",\\"report\\",\\"assistant\\"] || [\\"call.refund.request\\", \\"call.catalog.\\", \\"call.coupon.\\", \\"call.settings.\\", \\"call.wording.\\"].exists(start, context.flow.startsWith(start)))","effect":"allow"},{"id":"owners-seal","tools":["journal.seal"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"staff-mark-sold-out","tools":["catalog.setSoldOut"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-keep-the-catalog","tools":["catalog.save","catalog.remove","catalog.renameCategory","catalog.translateCategory","catalog.orderCategories","catalog.addKeys"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-import","tools":["import:revise","import:apply"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-cancel-imports","tools":["session:cancel"],"when":"context.flow == \\"import\\" && actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-keep-coupons","tools":["coupon.save","coupon.end"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"providers-report","tools":["stripe.lookUp","charge.record","charge.recordFees","dispute.record"],"when":"actor.role == \\"provider\\"","effect":"allow"},{"id":"staff-take-payment","tools":["charge.recordByHand"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-confirm-refunds","tools":["refund.confirm","charge.giveBack"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"staff-pause-the-shop","tools":["shop.pause"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"own-cart","tools":["cart.setItem","cart.choose"],"when":"args.customer == actor.id","effect":"allow"},{"id":"own-order","tools":["order.place"],"when":"args.customer == actor.id && args.fulfilment != \\"counter\\"","effect":"allow"},{"id":"staff-ring-up-sales","tools":["order.place"],"when":"args.customer == actor.id && actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"pay-own-order","tools":["order:pay"],"when":"context.starter == actor.id","effect":"allow"},{"id":"cancel-own-order-early","tools":["order:cancel"],"when":"context.starter == actor.id && context.state in [\\"awaiting_payment\\", \\"last_chance\\", \\"confirmed\\"]","effect":"allow"},{"id":"staff-fulfil","tools":["order:accept","order:ready","order:ship","order:done","order:cancel"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-refund","tools":["refund.request","refund.repeat"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"providers-report-refunds","tools":["refund.observe"],"when":"actor.role == \\"provider\\"","effect":"allow"},{"id":"owners-choose-the-currency","tools":["settings.setCurrency"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"runtime-reports-holds","tools":["approval.record"],"when":"actor.role == \\"runtime\\"","effect":"allow"},{"id":"those-asked-answer","tools":["session:answer"],"when":"has(context.answerers) && actor.id in context.answerers","effect":"allow"},{"id":"askers-withdraw","tools":["session:answer"],"when":"!args.approve && context.requester == actor.id","effect":"allow"},{"id":"owners-set-the-policy","tools":["policy.save"],"when":"actor.role in [\\"owner\\"] && !(\\"model\\" in origins)","effect":"allow"},{"id":"write-in-own-conversation","tools":["support:write"],"when":"context.starter == actor.id","effect":"allow"},{"id":"staff-answer","tools":["support:reply","support:close"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-broadcast","tools":["broadcast.open","broadcast:cancel"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"own-subscription","tools":["broadcast.subscribe"],"when":"args.customer == actor.id","effect":"allow"},{"id":"refunds-get-documents","tools":["document.followRefund"],"when":"actor.role == \\"flow\\"","effect":"allow"},{"id":"owners-keep-flows","tools":["flow.add","flow.review","flow.switch","flow.remove"],"when":"actor.role in [\\"owner\\"] && !(\\"model\\" in origins)","effect":"allow"},{"id":"own-flows-keep-count","tools":["flow.noteProblem","flow.readAnswer"],"when":"actor.role == \\"own_flow\\"","effect":"allow"},{"id":"flows-check-their-starter","tools":["flow.admit"],"when":"true","effect":"allow"},{"id":"people-answer-flows","tools":["flow.answer"],"when":"actor.role in [\\"customer\\",\\"staff\\",\\"manager\\",\\"accountant\\",\\"owner\\"]","effect":"allow"},{"id":"bookkeepers-make-reports","tools":["report.open"],"when":"args.person == actor.id && actor.role in [\\"manager\\",\\"accountant\\",\\"owner\\"]","effect":"allow"},{"id":"staff-close-the-day","tools":["report.open"],"when":"args.person == actor.id && args.wanted.kind == \\"close\\" && context.recent && actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"staff-discard-own-reports","tools":["report.discard"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"accountant\\",\\"owner\\"]","effect":"allow"},{"id":"bookkeepers-schedule-reports","tools":["report.schedule"],"when":"actor.role in [\\"manager\\",\\"accountant\\",\\"owner\\"]","effect":"allow"},{"id":"own-assistant","tools":["assistant.open"],"when":"args.person == actor.id && !(\\"model\\" in origins)","effect":"allow"},{"id":"answers-resume-the-assistant","tools":["assistant.resume"],"when":"actor.role == \\"flow\\" && actor.id == \\"call.approval.record\\"","effect":"allow"},{"id":"staff-keep-tokens","tools":["token.make","token.revoke"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"accountant\\",\\"owner\\"] && !(\\"model\\" in origins)","effect":"allow"},{"id":"owners-move-accounts","tools":["accounts.move"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"own-erasure","tools":["privacy.erase","privacy.withdraw"],"when":"args.customer == actor.id","effect":"allow"},{"id":"owners-erase","tools":["privacy.erase","privacy.withdraw","privacy.resume"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"owners-hear-of-backups","tools":["backups.report"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"owners-review-a-restore","tools":["restore.begin","restore.noteSearch","restore.confirm","restore.emptyPools","restore.dropSends","restore.finish"],"when":"actor.role in [\\"owner\\"] && !(\\"model\\" in origins)","effect":"allow"},{"id":"people-confirm-model-values","except":["customer.read","cart.read","order.read","product.read","assistant.think","assistant.check","model.choose","model.extract","model.write"],"when":"\\"model\\" in origins","effect":"confirm"},{"id":"models-never-answer","tools":["session:answer"],"when":"\\"model\\" in origins","effect":"deny"},{"tools":["refund.request","refund.repeat","refund.confirm"],"roles":["staff"],"when":"true","id":"no-refunds-by-staff","effect":"deny"},{"tools":["refund.request","refund.repeat","refund.confirm"],"roles":["manager"],"when":"true","id":"refunds-by-manager","effect":"allow"},{"id":"second-person-for-refunds","tools":["refund.request","refund.repeat","refund.confirm"],"roles":["customer","staff","manager","accountant","owner"],"when":"context.total > (context.currency == \\"USD\\" ? 500 : 0)","effect":"approve"}]}
\.


--
-- Data for Name: policy_versions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.policy_versions (version, policy, author, created_at) FROM stdin;
1	{"refunds":{"roles":["manager"],"limits":{},"approveAbove":{"USD":500}},"secondPerson":[],"rules":[],"trustModel":[]}	4e876be0-bccf-482f-ad68-526c3fff7037	1767614401400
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
2	ade0116d-49f9-4110-bda2-2b44caf25fd4	Mug		\N	f	[]	[]	\N	[]	{}	=mug mug <gum ^mug |  |  	0	f
3	f8103e15-1ead-4d9c-8ba0-9aa468cafe2f	Game		\N	f	[]	[]	\N	[]	{}	=game game <emag ^game |  |  	0	f
\.


--
-- Data for Name: refunds; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.refunds (id, order_id, charge_id, amount, priced, status, by_hand, reference, reason, created_at) FROM stdin;
5cd102e9d32be07b1faf.r1	5cd102e9d32be07b1faf	stripe:pi_2f4532746c6a074921108506	300	{"tax": 0, "lines": [{"tax": 0, "index": 0, "total": 300, "quantity": 0}], "taxes": [{"net": 300, "tax": 0, "rate": 0}], "total": 300, "delivery": null}	succeeded	f	re_96d9101a719901964a692ff6	vault:fglkeMbNzo7EhsEMuG6euQ	1767614406229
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
1	44	call.staff.invite:e1360997-c4be-44cd-a2f7-b36d395ce8b2	2	RXzDXz9WnK9QLKrY2oTJ4ieNzp10djaHP4xFt3pv50A
1	157	call.staff.join:67be70e9-de0a-4349-958b-cf992a8e021f	2	oi6y7M70w4v_fzX6iZnvYbDMrHhhvCkBRmPh-GPrX70
1	19	customer:4e876be0-bccf-482f-ad68-526c3fff7037	4	MOkTfr6hjV-fxg6Rdp4vAiiVYrXcTPb1WVcgDdYhLB0
1	158	call.settings.setCurrency:88ae9236-05d6-4a65-b020-c4265033e0ab	2	GEKiEV9NU2g53W4m6PfhE5SLUODN1QXGeZBDtKI9TQ8
1	32	call.policy.save:b6c61980-b45c-4bbe-b28d-e30c29c2b911	2	FbFo0bz1c3sB4Y47VEfLei2ceHACW7L1HZqM0M7Lrko
1	70	call.catalog.save:ff7da26dcf173651c2fc	2	FGX-iEn4Uc8LxqGly2XRCQ5XWSBijG9Ld3O_X1BRW1Y
1	239	call.catalog.save:ff227090d1bbf76a038a	2	JSnkcd-fXThlJCc1RSNS18ssxrb3brXMMgGjXC-rN5s
1	10	call.catalog.addKeys:4dd2f192-9bc7-4e35-a598-4887ee277cbf	2	moxbpydfBkfLXDgsAL9Zqd7btFy5nQ4LjfeOpk7kTeg
1	21	customer:9f8870db-7e1b-467c-8505-e683a09e838c	2	xlkOc7niGi825j3ffhBIUVyLt90yj5O12v5N0FGKURs
1	45	call.staff.join:830f1c25-d63a-4658-8ab9-547ee1a8f948	2	cTVm8G6fRY8PCN4yA4zCrh6WZaebOzhcDreY7VdKcwY
1	5	call.cart.setItem:573b09b6-68b5-427a-89ea-f179d92363e4	2	o5gEyZGdmI2NVp5vWvKBdGn6uPmQpTXoy9gvOHczPBU
1	37	customer:661b622e-ed6f-45ef-9908-935f443abe16	2	K4Q0k7eCmoQrmTaXMg0h_q-pEmPP3kRAk9BKQw0tRic
1	20	call.staff.invite:351ab040-e3fb-4254-a9c5-279095415f7e	2	ktWkcDKwsixeAgrAUOnBT7W9-_H72ACBjsO80jkyFQI
1	93	call.cart.setItem:66e98450-a0f1-47ba-8e62-1b0977284f26	2	WUeNKYUbpTW10lsZeSknp6iCfcec00RpgC_bzqUM-iY
1	145	order:32e437ca7f1e16318145	3	fk0dl68H729fmPxCa91ocxz8WHSXmlelA7g_tqTxvp4
1	245	call.charge.record:16d47df4d415f1c1e792ddf201b5bb5b	2	rlO0amE9OJbOFU5oUnK4Z1awxMs8_B5TTN9sbPg11sI
1	231	payment:38d7b3dd070bc2870c6e.1	5	c-oJhXeEe47sjB9ZXp10fmoiG9B3yC2qhMjCImUzHSY
1	200	order:38d7b3dd070bc2870c6e	6	CNRA6jIMYnmxFSQE65l25i3wsVup1gIh1aqGmic5ick
1	33	call.cart.setItem:f368de38-ff09-4569-80f6-3a988f198399	2	J39-DNeblhrSyih6y06_2HcZryUwemX9QUW8EXdvjmI
1	89	call.charge.record:54c7ed6b6c75cacf73c9dcd5628d09ac	2	lDYcLi-v0PzpBBI38E8EQtY8IT-wjIN4vCUw0Vm3lfs
1	172	payment:5cd102e9d32be07b1faf.1	5	1MZaB2lcArDEEP9p9tOAmKsbvIELpIhZJ1Thk_aZPmk
1	1	order:5cd102e9d32be07b1faf	6	VflDUTr9-OHBzUz1Eep8H6t25D5LWLnAk2dryQlCtB8
1	106	call.charge.record:93f8e30f5fab32c0ce606490f31f95c3	2	-2xy1pFw-2JOtcpoAbxWuRfJXO6PwDNioPFm3NgKZdo
1	14	payment:2df7d766b626f849ca41.1	5	qmOZW4-ZioyVv4bfLNdrPWt49Fj_bgjxRG1hqOgdSNk
1	88	order:2df7d766b626f849ca41	6	8qrKLmJnxmJz5p7B0ezOITGVDrCDnZyFxaMDZTYJH4w
1	63	call.refund.request:5cd102e9d32be07b1faf.aefc32c011006c14ef03	2	_VihCyjmCouVKn_QzZHpIwCvAEYLVLRuukglqw827gs
1	54	refund:5cd102e9d32be07b1faf.r1	3	0GNftqnqGdQskVIcll5WohmKjul1QIDKGwJsMO2YQxc
1	209	call.document.followRefund:5cd102e9d32be07b1faf.r1.succeeded	2	ARgfr4sTpvHdoVQAAsKlKHZQZ_rUWC_prf4IBAipgac
1	204	call.refund.request:2df7d766b626f849ca41.0990f9e71cdceb389e07	2	FuZk2ptlXWDKWjCWx-tx5jdXvx3l50PRFqp2sAtGs0A
1	167	call.approval.record:wUeFsYBD4b4pTPZWlONDF7MX5Df7kY1VRPrN5k5LIMM.held	2	QYxbpxpNYuGPi5na1TlNAWCw1d9hmBv_7pDmx1KiuJc
1	29	call.cart.setItem:7821383d-771d-41d9-9ebc-bef5583319de	2	QUjIT9cnutmleQcahSAKJZUtWDInFLfp4bc2pu6xLfc
1	230	payment:32e437ca7f1e16318145.1	4	KWvP-aFRGk6FRQ8hqmNBovUYQ_im9auOEbDGT2OREXA
1	153	call.cart.setItem:e33433de-856f-4e49-b0bb-bc74bcc3c766	2	-7mlG6LLeAUr38YsN8i3pFRXoS2iSXEd8tO-r6biiTU
1	234	order:b5f6a07885acd6cb9a8e	3	7no0lYf3S-oxOk3ZPhJZja0uaANPiGCx97ZUjaultqE
1	74	payment:b5f6a07885acd6cb9a8e.1	4	X_ZGC4o_7OtvEjo9Y7pli1E3K2mFMxwvxIhYxb3jf6M
\.


--
-- Data for Name: seals; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.seals (number, statement, signature) FROM stdin;
1	{"format":1,"number":1,"previous":null,"at":1767614410874,"sessions":35,"roots":{"1":"n4cXDqsfH7KtoxtRyGAhbc2HlyU3Na6EqX0-iHhZSA8","5":"3CN-Si5ENiZA2Q2aprJV4K4tc24azQrsJ2e8f8o1wiI","10":"7M57y_C7OM4t31D3Df-1ctiE9fhvL-GM-vmXntL60v8","14":"bvQFx1IsdL7lY-U4FToCvWFKSM5rY8giFj04B1QvxOU","19":"OtqwhEaFq-NnnIeGAMYBnEQxg39VN26OQTwjYKXZap4","20":"0D-S09N3pYuBFx_iLLlm2FKsezFn_qxUOxL7JT1Ksok","21":"q6by3BT0jx1BIwHXC4zbKdNa_0PzYjnQ7OQ7LVx7iiQ","29":"i4YO3knS0dXib2foEKpr7IvoXuvwL8maEWrQ8oHDYbM","32":"HTyL6B5Nh3Y8b3VX5vqwJXrK7HHjk7eUSgPns9JmMCk","33":"3wN3PpZATzeijiAiOf2KxlANNo4PIS8Ibt1Ho0Tkmmg","37":"5o6ZwzF7pL7Rkxo2pcTosxi1kTAXL1cComw8U6bM074","44":"vova9LQnemPLhyYW69mWarhgI8Ff8qmNF0wuI2GMv9c","45":"NBdmX9q39pSiUadrFrqOfb8-LZBbmSy80aYkUVGt5H4","54":"WfXCHTHB7LsS3JQGTwEe4asTnl16W2jWoFWpb7w_Bc4","63":"37te-q1VOzHL1AYpPCGTTZpDjXIIfjDTXUXz1-U9Ng0","70":"0Y3g6OMbiFALhP7tCjzCIs5ADObT4Gq9nwDOAtFRe2Y","74":"lR7pQbY7HOlAYeO8q8KD8PJwizA4LN4iPXznCJTkTSw","88":"yZyulNSD4QWYa2nmQkda5P9csuoG12Hgy3aec_u6hoA","89":"1CAQpBA_sYJ9LAD6VvMyE2AKDmkvbmHU8P-HsQpfp68","93":"tU703xFBqlWVRrfc5p_yBU5gouZuBoi-WQLyvTAYjCk","106":"OFxKYLcpjzyNKCumFJxQQPBwQfwMAuFNzzVMzSZ53Mc","145":"vvkCtJ4oGrccuDq_XuIYuO3vcBXIz4R0dMzNpwnBhAA","153":"oYV5p_wbjQjlstQH7Gfv0E96w-EdN4b7KHEJM6mp0-4","157":"-ntdzcpk1_nKhNqY00Qregh7zKnPS_eOEVZV6VbUAOs","158":"2Rhg4XKGNTKdx5ZNte5kJwGxbBcFI_k_GwXOvLTcz1M","167":"GXdqThow_1nHM81jS_dMpDxhaUrXacWZ5Myq8ddJfHg","172":"Lv3WXNGMHiNABkRbUqbDXYdI0ypOyGf8hrElgtWjR_M","200":"K8zFbGLfYisl78LE25wF6MhR0Bgjcu4AWqf0oNbl7Y0","204":"5Op9gGm85bIIL-LEUH0TvkWinNK6DezhdSD7AANCQqE","209":"SUI4yJlqAZRnUBBsmp-xVqK4DLxZE4R_4JeTcc89tG8","230":"uAyJzMP_OI-BJWVgb0tlVlPV3igLeDBYROS7gkURuf0","231":"xuTqxVVXGvcKMLWAm2v0WOyJsMWw-NBPWs4lDNMq2L8","234":"ZN845l6ZsREITZKKwKuTrGJCgQnFe3yw1h77-ddf_KA","239":"Ta4w2-PnfOvYl_tU2zzzBIdQAIrvroB37UpqvzZs-Yg","245":"8OARxw45SnzrAQK9eweDzsQLzMbRPnYBvfvrIVfX0o0"}}	ZkrYicuON4I4obL6GKrVa725Y3ODRrU8m84LnO6ERwozJ5K6DFVf5HsPdy5ucLmc9zPz9z9hIlXBykgqzBuYDA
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
225232067	1767614401267
225232068	1767614401443
225232069	1767614401444
\.


--
-- Data for Name: sessions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.sessions (id, flow, seq, head, status, state, due_at, lease_until, started_at) FROM stdin;
call.staff.invite:e1360997-c4be-44cd-a2f7-b36d395ce8b2	wHXTMCRIRVEZgq9quRzSo-r9pTszYvPHfD26KuYXOME	2	RXzDXz9WnK9QLKrY2oTJ4ieNzp10djaHP4xFt3pv50A	ended	{"at":"done","calls":[],"data":{"args":{"hash":"c9b9c1594000a96595623cc435b2463796b1d8e0cdbba8c9893cf1c21f4ee03f","role":"owner"},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["staff"],"result":["staff"]},"outcome":"done","session":"call.staff.invite:e1360997-c4be-44cd-a2f7-b36d395ce8b2","starter":{"id":"operator","role":"owner"},"steps":1,"subject":"operator","undo":[]}	\N	0	1767614401249
call.staff.join:67be70e9-de0a-4349-958b-cf992a8e021f	fc27NBqu-bgur8NiWWbHTVtmm6qjIRQVv1nidJN7H7o	2	oi6y7M70w4v_fzX6iZnvYbDMrHhhvCkBRmPh-GPrX70	ended	{"at":"done","calls":[],"data":{"args":{"customer":"4e876be0-bccf-482f-ad68-526c3fff7037","hash":"c9b9c1594000a96595623cc435b2463796b1d8e0cdbba8c9893cf1c21f4ee03f"},"result":{"role":"owner"}},"early":[],"entered":false,"lastCall":1,"origins":{"args":["customer"],"result":["customer"]},"outcome":"done","session":"call.staff.join:67be70e9-de0a-4349-958b-cf992a8e021f","starter":{"id":"4e876be0-bccf-482f-ad68-526c3fff7037","role":"customer"},"steps":1,"subject":"4e876be0-bccf-482f-ad68-526c3fff7037","undo":[]}	\N	0	1767614401353
customer:4e876be0-bccf-482f-ad68-526c3fff7037	HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w	4	MOkTfr6hjV-fxg6Rdp4vAiiVYrXcTPb1WVcgDdYhLB0	waiting	{"at":"idle","calls":[],"data":{"id":"4e876be0-bccf-482f-ad68-526c3fff7037","language":"en","name":"vault:F4TIOUf2_sZly1I7UdJtZA","question":"setup:name","telegram":"vault:sKVQ2XCUMdop6uITRKCDFw"},"early":[],"entered":true,"lastCall":2,"origins":{"id":["customer"],"language":["customer"],"name":["customer"],"question":["staff"],"telegram":["customer"]},"session":"customer:4e876be0-bccf-482f-ad68-526c3fff7037","starter":{"id":"4e876be0-bccf-482f-ad68-526c3fff7037","role":"customer"},"steps":2,"subject":"4e876be0-bccf-482f-ad68-526c3fff7037","undo":[]}	\N	0	1767614401319
call.settings.setCurrency:88ae9236-05d6-4a65-b020-c4265033e0ab	kLFyP9TUqsVlwDp3IbVst45g0aSr3ea3kO02v3bnBEI	2	GEKiEV9NU2g53W4m6PfhE5SLUODN1QXGeZBDtKI9TQ8	ended	{"at":"done","calls":[],"data":{"args":{"currency":"USD"},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["staff"],"result":["staff"]},"outcome":"done","session":"call.settings.setCurrency:88ae9236-05d6-4a65-b020-c4265033e0ab","starter":{"id":"4e876be0-bccf-482f-ad68-526c3fff7037","role":"owner"},"steps":1,"subject":"4e876be0-bccf-482f-ad68-526c3fff7037","undo":[]}	\N	0	1767614401387
call.policy.save:b6c61980-b45c-4bbe-b28d-e30c29c2b911	cjkDInackIQKdRLARrsMWES1vkSluNOZ9suvn1PN9HM	2	FbFo0bz1c3sB4Y47VEfLei2ceHACW7L1HZqM0M7Lrko	ended	{"at":"done","calls":[],"data":{"args":{"policy":{"refunds":{"approveAbove":{"USD":500},"limits":{},"roles":["manager"]},"rules":[],"secondPerson":[],"trustModel":[]}},"result":{"version":1}},"early":[],"entered":false,"lastCall":1,"origins":{"args":["staff"],"result":["staff"]},"outcome":"done","session":"call.policy.save:b6c61980-b45c-4bbe-b28d-e30c29c2b911","starter":{"id":"4e876be0-bccf-482f-ad68-526c3fff7037","role":"owner"},"steps":1,"subject":"4e876be0-bccf-482f-ad68-526c3fff7037","undo":[]}	\N	0	1767614401399
call.catalog.save:ff7da26dcf173651c2fc	sjrSxi_AfuUiTwWs7kd4SPTgTrN8HfEPF1Xo8B9kEGc	2	FGX-iEn4Uc8LxqGly2XRCQ5XWSBijG9Ld3O_X1BRW1Y	ended	{"at":"done","calls":[],"data":{"args":{"product":{"category":null,"description":"","extras":[],"hidden":false,"options":[],"pictures":[],"taxRate":null,"title":"Mug","variants":[{"compareAt":null,"digital":null,"oversell":false,"picture":null,"price":1000,"sku":null,"stock":10,"values":[]}]}},"result":{"id":2,"variants":[2]}},"early":[],"entered":false,"lastCall":1,"origins":{"args":["staff"],"result":["staff"]},"outcome":"done","session":"call.catalog.save:ff7da26dcf173651c2fc","starter":{"id":"4e876be0-bccf-482f-ad68-526c3fff7037","role":"owner"},"steps":1,"subject":"shop","undo":[]}	\N	0	1767614401412
call.catalog.save:ff227090d1bbf76a038a	sjrSxi_AfuUiTwWs7kd4SPTgTrN8HfEPF1Xo8B9kEGc	2	JSnkcd-fXThlJCc1RSNS18ssxrb3brXMMgGjXC-rN5s	ended	{"at":"done","calls":[],"data":{"args":{"product":{"category":null,"description":"","extras":[],"hidden":false,"options":[],"pictures":[],"taxRate":null,"title":"Game","variants":[{"compareAt":null,"digital":{"stars":50,"type":"key"},"oversell":false,"picture":null,"price":1000,"sku":null,"stock":null,"values":[]}]}},"result":{"id":3,"variants":[3]}},"early":[],"entered":false,"lastCall":1,"origins":{"args":["staff"],"result":["staff"]},"outcome":"done","session":"call.catalog.save:ff227090d1bbf76a038a","starter":{"id":"4e876be0-bccf-482f-ad68-526c3fff7037","role":"owner"},"steps":1,"subject":"shop","undo":[]}	\N	0	1767614401428
call.catalog.addKeys:4dd2f192-9bc7-4e35-a598-4887ee277cbf	w55LDKD_k8WSSXccRF-ir2rLm9gG9mytJmrBULMFYmU	2	moxbpydfBkfLXDgsAL9Zqd7btFy5nQ4LjfeOpk7kTeg	ended	{"at":"done","calls":[],"data":{"args":{"keys":"vault:YIFwEdm8g5IeypfHeJNCeA","variant":3},"result":{"added":1}},"early":[],"entered":false,"lastCall":1,"origins":{"args":["staff"],"result":["staff"]},"outcome":"done","session":"call.catalog.addKeys:4dd2f192-9bc7-4e35-a598-4887ee277cbf","starter":{"id":"4e876be0-bccf-482f-ad68-526c3fff7037","role":"owner"},"steps":1,"subject":"shop","undo":[]}	\N	0	1767614401435
customer:9f8870db-7e1b-467c-8505-e683a09e838c	HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w	2	xlkOc7niGi825j3ffhBIUVyLt90yj5O12v5N0FGKURs	waiting	{"at":"idle","calls":[],"data":{"id":"9f8870db-7e1b-467c-8505-e683a09e838c","language":"ru","name":"vault:B9Xx_EohB4oeLaaQjo8dDg","telegram":"vault:qKKddMkTLb5Yo9lAHWFALw"},"early":[],"entered":true,"lastCall":1,"origins":{"id":["customer"],"language":["customer"],"name":["customer"],"telegram":["customer"]},"session":"customer:9f8870db-7e1b-467c-8505-e683a09e838c","starter":{"id":"9f8870db-7e1b-467c-8505-e683a09e838c","role":"customer"},"steps":2,"subject":"9f8870db-7e1b-467c-8505-e683a09e838c","undo":[]}	\N	0	1767614401450
call.staff.join:830f1c25-d63a-4658-8ab9-547ee1a8f948	fc27NBqu-bgur8NiWWbHTVtmm6qjIRQVv1nidJN7H7o	2	cTVm8G6fRY8PCN4yA4zCrh6WZaebOzhcDreY7VdKcwY	ended	{"at":"done","calls":[],"data":{"args":{"customer":"9f8870db-7e1b-467c-8505-e683a09e838c","hash":"bc029fb7d5ea489cc5d47e0801e1128da7c9f3920d9b543618a7fce76be75822"},"result":{"role":"manager"}},"early":[],"entered":false,"lastCall":1,"origins":{"args":["customer"],"result":["customer"]},"outcome":"done","session":"call.staff.join:830f1c25-d63a-4658-8ab9-547ee1a8f948","starter":{"id":"9f8870db-7e1b-467c-8505-e683a09e838c","role":"customer"},"steps":1,"subject":"9f8870db-7e1b-467c-8505-e683a09e838c","undo":[]}	\N	0	1767614401509
call.cart.setItem:573b09b6-68b5-427a-89ea-f179d92363e4	sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI	2	o5gEyZGdmI2NVp5vWvKBdGn6uPmQpTXoy9gvOHczPBU	ended	{"at":"done","calls":[],"data":{"args":{"customer":"661b622e-ed6f-45ef-9908-935f443abe16","quantity":1,"variant":2},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["customer"],"result":["customer"]},"outcome":"done","session":"call.cart.setItem:573b09b6-68b5-427a-89ea-f179d92363e4","starter":{"id":"661b622e-ed6f-45ef-9908-935f443abe16","role":"customer"},"steps":1,"subject":"661b622e-ed6f-45ef-9908-935f443abe16","undo":[]}	\N	0	1767614401533
customer:661b622e-ed6f-45ef-9908-935f443abe16	HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w	2	K4Q0k7eCmoQrmTaXMg0h_q-pEmPP3kRAk9BKQw0tRic	waiting	{"at":"idle","calls":[],"data":{"id":"661b622e-ed6f-45ef-9908-935f443abe16","language":"en","name":"vault:95l4Z-Tg9Z9GFWFUHk1PEQ","telegram":"vault:-kyG79faO2_jM4Cm3K0xRg"},"early":[],"entered":true,"lastCall":1,"origins":{"id":["customer"],"language":["customer"],"name":["customer"],"telegram":["customer"]},"session":"customer:661b622e-ed6f-45ef-9908-935f443abe16","starter":{"id":"661b622e-ed6f-45ef-9908-935f443abe16","role":"customer"},"steps":2,"subject":"661b622e-ed6f-45ef-9908-935f443abe16","undo":[]}	\N	0	1767614401446
call.staff.invite:351ab040-e3fb-4254-a9c5-279095415f7e	wHXTMCRIRVEZgq9quRzSo-r9pTszYvPHfD26KuYXOME	2	ktWkcDKwsixeAgrAUOnBT7W9-_H72ACBjsO80jkyFQI	ended	{"at":"done","calls":[],"data":{"args":{"hash":"bc029fb7d5ea489cc5d47e0801e1128da7c9f3920d9b543618a7fce76be75822","role":"manager"},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["staff"],"result":["staff"]},"outcome":"done","session":"call.staff.invite:351ab040-e3fb-4254-a9c5-279095415f7e","starter":{"id":"4e876be0-bccf-482f-ad68-526c3fff7037","role":"owner"},"steps":1,"subject":"4e876be0-bccf-482f-ad68-526c3fff7037","undo":[]}	\N	0	1767614401489
call.cart.setItem:66e98450-a0f1-47ba-8e62-1b0977284f26	sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI	2	WUeNKYUbpTW10lsZeSknp6iCfcec00RpgC_bzqUM-iY	ended	{"at":"done","calls":[],"data":{"args":{"customer":"661b622e-ed6f-45ef-9908-935f443abe16","quantity":1,"variant":2},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["customer"],"result":["customer"]},"outcome":"done","session":"call.cart.setItem:66e98450-a0f1-47ba-8e62-1b0977284f26","starter":{"id":"661b622e-ed6f-45ef-9908-935f443abe16","role":"customer"},"steps":1,"subject":"661b622e-ed6f-45ef-9908-935f443abe16","undo":[]}	\N	0	1767614404657
order:32e437ca7f1e16318145	B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw	3	fk0dl68H729fmPxCa91ocxz8WHSXmlelA7g_tqTxvp4	waiting	{"at":"awaiting_payment","calls":[],"data":{"chase":{"at":1767614586292,"verdict":"wait"},"customer":"661b622e-ed6f-45ef-9908-935f443abe16","expectedTotal":1000,"expiresAt":1767616206286,"fulfilment":"pickup","id":"32e437ca7f1e16318145","items":[],"method":"stripe","offer":null,"paid":false,"slot":null,"status":"awaiting_payment","tracking":null},"early":[],"entered":true,"lastCall":2,"origins":{"chase":[],"customer":["customer"],"expectedTotal":["customer"],"expiresAt":["customer"],"fulfilment":["customer"],"id":["customer"],"items":["customer"],"method":["customer"],"offer":["customer"],"paid":[],"slot":["customer"],"status":[],"tracking":[]},"session":"order:32e437ca7f1e16318145","starter":{"id":"661b622e-ed6f-45ef-9908-935f443abe16","role":"customer"},"steps":3,"subject":"661b622e-ed6f-45ef-9908-935f443abe16","timer":1767616206286,"undo":[{"actor":{"id":"order","role":"flow"},"args":{"ending":"cancelled","order":"32e437ca7f1e16318145"},"origins":["customer"],"tool":"order.close"}]}	1767616206286	0	1767614406286
call.charge.record:16d47df4d415f1c1e792ddf201b5bb5b	qjjAOsw5ctxbbh1YLWrAZvjQerks-z1NlAezq7xRcCY	2	rlO0amE9OJbOFU5oUnK4Z1awxMs8_B5TTN9sbPg11sI	ended	{"at":"done","calls":[],"data":{"args":{"amount":1000,"currency":"USD","payment":"38d7b3dd070bc2870c6e.1","reference":"pi_0dbeb1ba0f64435c6e00a27b"},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["provider"],"result":["provider"]},"outcome":"done","session":"call.charge.record:16d47df4d415f1c1e792ddf201b5bb5b","starter":{"id":"stripe","role":"provider"},"steps":1,"subject":"stripe","undo":[]}	\N	0	1767614403069
payment:38d7b3dd070bc2870c6e.1	MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI	5	c-oJhXeEe47sjB9ZXp10fmoiG9B3yC2qhMjCImUzHSY	ended	{"at":"paid","calls":[],"data":{"offer":{"reference":"cs_live_c6aa2906a5c61237cd468b4e","url":"http://127.0.0.1:42765/checkout/cs_live_c6aa2906a5c61237cd468b4e"},"sale":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1767616201543,"language":"en","method":"stripe","payment":"38d7b3dd070bc2870c6e.1","since":1767614401548,"title":"Order #1 · Tillroll"}},"early":[],"entered":false,"lastCall":3,"origins":{"offer":["customer","provider"],"sale":["customer"]},"outcome":"paid","session":"payment:38d7b3dd070bc2870c6e.1","starter":{"id":"order","role":"flow"},"steps":4,"subject":"661b622e-ed6f-45ef-9908-935f443abe16","undo":[]}	\N	1767614406000	1767614401554
order:38d7b3dd070bc2870c6e	B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw	6	CNRA6jIMYnmxFSQE65l25i3wsVup1gIh1aqGmic5ick	waiting	{"at":"confirmed","calls":[],"data":{"chase":{"at":1767614581547,"verdict":"wait"},"customer":"661b622e-ed6f-45ef-9908-935f443abe16","expectedTotal":1000,"expiresAt":1767616201543,"fulfilment":"pickup","id":"38d7b3dd070bc2870c6e","items":[],"method":"stripe","offer":null,"paid":true,"slot":null,"status":"confirmed","tracking":null},"early":[],"entered":true,"lastCall":4,"origins":{"chase":[],"customer":["customer"],"expectedTotal":["customer"],"expiresAt":["customer"],"fulfilment":["customer"],"id":["customer"],"items":["customer"],"method":["customer"],"offer":["customer"],"paid":[],"slot":["customer"],"status":["customer"],"tracking":[]},"session":"order:38d7b3dd070bc2870c6e","starter":{"id":"661b622e-ed6f-45ef-9908-935f443abe16","role":"customer"},"steps":7,"subject":"661b622e-ed6f-45ef-9908-935f443abe16","timer":1767614581547,"undo":[]}	1767614581547	0	1767614401542
call.cart.setItem:f368de38-ff09-4569-80f6-3a988f198399	sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI	2	J39-DNeblhrSyih6y06_2HcZryUwemX9QUW8EXdvjmI	ended	{"at":"done","calls":[],"data":{"args":{"customer":"661b622e-ed6f-45ef-9908-935f443abe16","quantity":1,"variant":2},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["customer"],"result":["customer"]},"outcome":"done","session":"call.cart.setItem:f368de38-ff09-4569-80f6-3a988f198399","starter":{"id":"661b622e-ed6f-45ef-9908-935f443abe16","role":"customer"},"steps":1,"subject":"661b622e-ed6f-45ef-9908-935f443abe16","undo":[]}	\N	0	1767614403112
call.charge.record:54c7ed6b6c75cacf73c9dcd5628d09ac	qjjAOsw5ctxbbh1YLWrAZvjQerks-z1NlAezq7xRcCY	2	lDYcLi-v0PzpBBI38E8EQtY8IT-wjIN4vCUw0Vm3lfs	ended	{"at":"done","calls":[],"data":{"args":{"amount":1000,"currency":"USD","payment":"5cd102e9d32be07b1faf.1","reference":"pi_2f4532746c6a074921108506"},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["provider"],"result":["provider"]},"outcome":"done","session":"call.charge.record:54c7ed6b6c75cacf73c9dcd5628d09ac","starter":{"id":"stripe","role":"provider"},"steps":1,"subject":"stripe","undo":[]}	\N	0	1767614404636
payment:5cd102e9d32be07b1faf.1	MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI	5	1MZaB2lcArDEEP9p9tOAmKsbvIELpIhZJ1Thk_aZPmk	ended	{"at":"paid","calls":[],"data":{"offer":{"reference":"cs_live_4800ab6f863e7df85855eca9","url":"http://127.0.0.1:42765/checkout/cs_live_4800ab6f863e7df85855eca9"},"sale":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1767616203117,"language":"en","method":"stripe","payment":"5cd102e9d32be07b1faf.1","since":1767614403120,"title":"Order #2 · Tillroll"}},"early":[],"entered":false,"lastCall":3,"origins":{"offer":["customer","provider"],"sale":["customer"]},"outcome":"paid","session":"payment:5cd102e9d32be07b1faf.1","starter":{"id":"order","role":"flow"},"steps":4,"subject":"661b622e-ed6f-45ef-9908-935f443abe16","undo":[]}	\N	1767614408000	1767614403125
order:5cd102e9d32be07b1faf	B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw	6	VflDUTr9-OHBzUz1Eep8H6t25D5LWLnAk2dryQlCtB8	waiting	{"at":"confirmed","calls":[],"data":{"chase":{"at":1767614583120,"verdict":"wait"},"customer":"661b622e-ed6f-45ef-9908-935f443abe16","expectedTotal":1000,"expiresAt":1767616203117,"fulfilment":"pickup","id":"5cd102e9d32be07b1faf","items":[],"method":"stripe","offer":null,"paid":true,"slot":null,"status":"confirmed","tracking":null},"early":[],"entered":true,"lastCall":4,"origins":{"chase":[],"customer":["customer"],"expectedTotal":["customer"],"expiresAt":["customer"],"fulfilment":["customer"],"id":["customer"],"items":["customer"],"method":["customer"],"offer":["customer"],"paid":[],"slot":["customer"],"status":["customer"],"tracking":[]},"session":"order:5cd102e9d32be07b1faf","starter":{"id":"661b622e-ed6f-45ef-9908-935f443abe16","role":"customer"},"steps":7,"subject":"661b622e-ed6f-45ef-9908-935f443abe16","timer":1767614583120,"undo":[]}	1767614583120	0	1767614403116
call.charge.record:93f8e30f5fab32c0ce606490f31f95c3	qjjAOsw5ctxbbh1YLWrAZvjQerks-z1NlAezq7xRcCY	2	-2xy1pFw-2JOtcpoAbxWuRfJXO6PwDNioPFm3NgKZdo	ended	{"at":"done","calls":[],"data":{"args":{"amount":1000,"currency":"USD","payment":"2df7d766b626f849ca41.1","reference":"pi_c04bc08cef3046e494d85cd4"},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["provider"],"result":["provider"]},"outcome":"done","session":"call.charge.record:93f8e30f5fab32c0ce606490f31f95c3","starter":{"id":"stripe","role":"provider"},"steps":1,"subject":"stripe","undo":[]}	\N	0	1767614406194
payment:2df7d766b626f849ca41.1	MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI	5	qmOZW4-ZioyVv4bfLNdrPWt49Fj_bgjxRG1hqOgdSNk	ended	{"at":"paid","calls":[],"data":{"offer":{"reference":"cs_live_624f57fc3641d8f9a486f47b","url":"http://127.0.0.1:42765/checkout/cs_live_624f57fc3641d8f9a486f47b"},"sale":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1767616204668,"language":"en","method":"stripe","payment":"2df7d766b626f849ca41.1","since":1767614404671,"title":"Order #3 · Tillroll"}},"early":[],"entered":false,"lastCall":3,"origins":{"offer":["customer","provider"],"sale":["customer"]},"outcome":"paid","session":"payment:2df7d766b626f849ca41.1","starter":{"id":"order","role":"flow"},"steps":4,"subject":"661b622e-ed6f-45ef-9908-935f443abe16","undo":[]}	\N	1767614409000	1767614404679
order:2df7d766b626f849ca41	B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw	6	8qrKLmJnxmJz5p7B0ezOITGVDrCDnZyFxaMDZTYJH4w	waiting	{"at":"confirmed","calls":[],"data":{"chase":{"at":1767614584671,"verdict":"wait"},"customer":"661b622e-ed6f-45ef-9908-935f443abe16","expectedTotal":1000,"expiresAt":1767616204668,"fulfilment":"pickup","id":"2df7d766b626f849ca41","items":[],"method":"stripe","offer":null,"paid":true,"slot":null,"status":"confirmed","tracking":null},"early":[],"entered":true,"lastCall":4,"origins":{"chase":[],"customer":["customer"],"expectedTotal":["customer"],"expiresAt":["customer"],"fulfilment":["customer"],"id":["customer"],"items":["customer"],"method":["customer"],"offer":["customer"],"paid":[],"slot":["customer"],"status":["customer"],"tracking":[]},"session":"order:2df7d766b626f849ca41","starter":{"id":"661b622e-ed6f-45ef-9908-935f443abe16","role":"customer"},"steps":7,"subject":"661b622e-ed6f-45ef-9908-935f443abe16","timer":1767614584671,"undo":[]}	1767614584671	0	1767614404668
call.refund.request:5cd102e9d32be07b1faf.aefc32c011006c14ef03	Y3Wy-Fmbey7KMTO8tsfclgICvHw3p2fKuMVcKQHuA3s	2	_VihCyjmCouVKn_QzZHpIwCvAEYLVLRuukglqw827gs	ended	{"at":"done","calls":[],"data":{"args":{"order":"5cd102e9d32be07b1faf","reason":"vault:oucjjmW6NoEGskidm32Ytw","restock":false,"what":{"amount":300}},"result":{"amount":300,"id":"5cd102e9d32be07b1faf.r1"}},"early":[],"entered":false,"lastCall":1,"origins":{"args":["staff"],"result":["staff"]},"outcome":"done","session":"call.refund.request:5cd102e9d32be07b1faf.aefc32c011006c14ef03","starter":{"id":"9f8870db-7e1b-467c-8505-e683a09e838c","role":"manager"},"steps":1,"subject":"661b622e-ed6f-45ef-9908-935f443abe16","undo":[]}	\N	0	1767614406228
refund:5cd102e9d32be07b1faf.r1	LlYIUbfUlpZDBAKfuToFzJiniGiDSd4WsjBLS06yo58	3	0GNftqnqGdQskVIcll5WohmKjul1QIDKGwJsMO2YQxc	ended	{"at":"sent","calls":[],"data":{"outcome":{"reference":"re_96d9101a719901964a692ff6","status":"succeeded"},"problem":null,"wanted":{"amount":300,"charge":"pi_2f4532746c6a074921108506","currency":"USD","method":"stripe","refund":"5cd102e9d32be07b1faf.r1","since":1767614406229,"telegram":"vault:-kyG79faO2_jM4Cm3K0xRg"}},"early":[],"entered":false,"lastCall":2,"origins":{"outcome":["provider","staff"],"problem":[],"wanted":["staff"]},"outcome":"sent","session":"refund:5cd102e9d32be07b1faf.r1","starter":{"id":"call.refund.request","role":"flow"},"steps":2,"subject":"661b622e-ed6f-45ef-9908-935f443abe16","undo":[]}	\N	1767614411000	1767614406234
call.document.followRefund:5cd102e9d32be07b1faf.r1.succeeded	AWkZH_42DiNEzG7WZ8n-aBSfNZgx0vishpJKmpnu2sk	2	ARgfr4sTpvHdoVQAAsKlKHZQZ_rUWC_prf4IBAipgac	ended	{"at":"done","calls":[],"data":{"args":{"refund":"5cd102e9d32be07b1faf.r1"},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["provider","staff"],"result":["provider","staff"]},"outcome":"done","session":"call.document.followRefund:5cd102e9d32be07b1faf.r1.succeeded","starter":{"id":"refund","role":"flow"},"steps":1,"subject":"661b622e-ed6f-45ef-9908-935f443abe16","undo":[]}	\N	0	1767614406247
call.refund.request:2df7d766b626f849ca41.0990f9e71cdceb389e07	Y3Wy-Fmbey7KMTO8tsfclgICvHw3p2fKuMVcKQHuA3s	2	FuZk2ptlXWDKWjCWx-tx5jdXvx3l50PRFqp2sAtGs0A	waiting	{"at":"calling","calls":[{"actor":{"id":"9f8870db-7e1b-467c-8505-e683a09e838c","role":"manager"},"args":{"order":"2df7d766b626f849ca41","reason":"vault:zDj5WLuypXB9JdC5VFUrUg","restock":false,"what":{"amount":700}},"hold":{"awaits":"approval","hash":"wUeFsYBD4b4pTPZWlONDF7MX5Df7kY1VRPrN5k5LIMM","person":{"id":"9f8870db-7e1b-467c-8505-e683a09e838c","role":"manager"}},"id":1,"origins":["staff"],"purpose":0,"status":"held","tool":"refund.request","wakeAt":1767700806275}],"data":{"args":{"order":"2df7d766b626f849ca41","reason":"vault:zDj5WLuypXB9JdC5VFUrUg","restock":false,"what":{"amount":700}}},"early":[],"entered":true,"lastCall":1,"origins":{"args":["staff"]},"session":"call.refund.request:2df7d766b626f849ca41.0990f9e71cdceb389e07","starter":{"id":"9f8870db-7e1b-467c-8505-e683a09e838c","role":"manager"},"steps":1,"subject":"661b622e-ed6f-45ef-9908-935f443abe16","undo":[]}	1767700806275	0	1767614406274
call.approval.record:wUeFsYBD4b4pTPZWlONDF7MX5Df7kY1VRPrN5k5LIMM.held	mL6cq_EE-JkHMZ4NbkCzHkjPOhqv0lHnEjL4fjGr7Ig	2	QYxbpxpNYuGPi5na1TlNAWCw1d9hmBv_7pDmx1KiuJc	ended	{"at":"done","calls":[],"data":{"args":{"hash":"wUeFsYBD4b4pTPZWlONDF7MX5Df7kY1VRPrN5k5LIMM","held":{"awaits":"approval","context":{"amount":700,"currency":"USD","order":"2df7d766b626f849ca41","refundable":1000,"standing":{"role":"manager","waived":false},"total":700},"person":{"id":"9f8870db-7e1b-467c-8505-e683a09e838c","role":"manager"},"request":{"actor":{"id":"9f8870db-7e1b-467c-8505-e683a09e838c","role":"manager"},"args":{"order":"2df7d766b626f849ca41","reason":"vault:zDj5WLuypXB9JdC5VFUrUg","restock":false,"what":{"amount":700}},"origins":["staff"],"tool":"refund.request"},"rule":"second-person-for-refunds","session":"call.refund.request:2df7d766b626f849ca41.0990f9e71cdceb389e07","until":1767700806275}},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":[],"result":[]},"outcome":"done","session":"call.approval.record:wUeFsYBD4b4pTPZWlONDF7MX5Df7kY1VRPrN5k5LIMM.held","starter":{"id":"runtime","role":"runtime"},"steps":1,"subject":"runtime","undo":[]}	\N	0	1767614406278
call.cart.setItem:7821383d-771d-41d9-9ebc-bef5583319de	sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI	2	QUjIT9cnutmleQcahSAKJZUtWDInFLfp4bc2pu6xLfc	ended	{"at":"done","calls":[],"data":{"args":{"customer":"661b622e-ed6f-45ef-9908-935f443abe16","quantity":1,"variant":2},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["customer"],"result":["customer"]},"outcome":"done","session":"call.cart.setItem:7821383d-771d-41d9-9ebc-bef5583319de","starter":{"id":"661b622e-ed6f-45ef-9908-935f443abe16","role":"customer"},"steps":1,"subject":"661b622e-ed6f-45ef-9908-935f443abe16","undo":[]}	\N	0	1767614406282
payment:32e437ca7f1e16318145.1	MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI	4	KWvP-aFRGk6FRQ8hqmNBovUYQ_im9auOEbDGT2OREXA	waiting	{"at":"open","calls":[],"data":{"offer":{"reference":"cs_live_374e9d346ea83c109555a795","url":"http://127.0.0.1:42765/checkout/cs_live_374e9d346ea83c109555a795"},"sale":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1767616206286,"language":"en","method":"stripe","payment":"32e437ca7f1e16318145.1","since":1767614406292,"title":"Order #4 · Tillroll"}},"early":[],"entered":true,"lastCall":3,"origins":{"offer":["customer","provider"],"sale":["customer"]},"session":"payment:32e437ca7f1e16318145.1","starter":{"id":"order","role":"flow"},"steps":4,"subject":"661b622e-ed6f-45ef-9908-935f443abe16","timer":1767616206286,"undo":[{"actor":{"id":"payment","role":"flow"},"args":{"payment":"32e437ca7f1e16318145.1","reason":"stopped"},"origins":["customer"],"tool":"payment.close"}]}	1767616206286	1767614411000	1767614406295
call.cart.setItem:e33433de-856f-4e49-b0bb-bc74bcc3c766	sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI	2	-7mlG6LLeAUr38YsN8i3pFRXoS2iSXEd8tO-r6biiTU	ended	{"at":"done","calls":[],"data":{"args":{"customer":"661b622e-ed6f-45ef-9908-935f443abe16","quantity":1,"variant":3},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["customer"],"result":["customer"]},"outcome":"done","session":"call.cart.setItem:e33433de-856f-4e49-b0bb-bc74bcc3c766","starter":{"id":"661b622e-ed6f-45ef-9908-935f443abe16","role":"customer"},"steps":1,"subject":"661b622e-ed6f-45ef-9908-935f443abe16","undo":[]}	\N	0	1767614406303
order:b5f6a07885acd6cb9a8e	B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw	3	7no0lYf3S-oxOk3ZPhJZja0uaANPiGCx97ZUjaultqE	waiting	{"at":"awaiting_payment","calls":[],"data":{"chase":{"at":1767614586308,"verdict":"wait"},"customer":"661b622e-ed6f-45ef-9908-935f443abe16","expectedTotal":50,"expiresAt":1767616206306,"fulfilment":"digital","id":"b5f6a07885acd6cb9a8e","items":[],"method":"stars","offer":null,"paid":false,"slot":null,"status":"awaiting_payment","tracking":null},"early":[],"entered":true,"lastCall":2,"origins":{"chase":[],"customer":["customer"],"expectedTotal":["customer"],"expiresAt":["customer"],"fulfilment":["customer"],"id":["customer"],"items":["customer"],"method":["customer"],"offer":["customer"],"paid":[],"slot":["customer"],"status":[],"tracking":[]},"session":"order:b5f6a07885acd6cb9a8e","starter":{"id":"661b622e-ed6f-45ef-9908-935f443abe16","role":"customer"},"steps":3,"subject":"661b622e-ed6f-45ef-9908-935f443abe16","timer":1767616206306,"undo":[{"actor":{"id":"order","role":"flow"},"args":{"ending":"cancelled","order":"b5f6a07885acd6cb9a8e"},"origins":["customer"],"tool":"order.close"}]}	1767616206306	0	1767614406306
payment:b5f6a07885acd6cb9a8e.1	MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI	4	X_ZGC4o_7OtvEjo9Y7pli1E3K2mFMxwvxIhYxb3jf6M	waiting	{"at":"open","calls":[],"data":{"offer":{"reference":null,"url":"https://t.me/$Wvibhv6zSM6rNdDqAqts4YyV"},"sale":{"amount":50,"currency":"XTR","description":"1 × Game","expiresAt":1767616206306,"language":"en","method":"stars","payment":"b5f6a07885acd6cb9a8e.1","since":1767614406308,"title":"Order #5 · Tillroll"}},"early":[],"entered":true,"lastCall":3,"origins":{"offer":["customer","provider"],"sale":["customer"]},"session":"payment:b5f6a07885acd6cb9a8e.1","starter":{"id":"order","role":"flow"},"steps":4,"subject":"661b622e-ed6f-45ef-9908-935f443abe16","timer":1767616206306,"undo":[{"actor":{"id":"payment","role":"flow"},"args":{"payment":"b5f6a07885acd6cb9a8e.1","reason":"stopped"},"origins":["customer"],"tool":"payment.close"}]}	1767616206306	1767614411000	1767614406310
call.journal.seal:7a4316a3-dbd0-464b-90b3-15a3d866eba6	XAu2Yc7zhnd3YyZyNfPrmFieVYD3DAXdeiJKATj2S9g	2	J7LvceH8r0M-afLWo8FNc2v_ibio5YDvjFBkqhxqS-0	ended	{"at":"done","calls":[],"data":{"args":{},"result":{"at":1767614410874,"digest":"5-wC9tCCCkRH4cuzcper4PLa-eJspUwwJMkK6ZXC_uw","number":1,"previous":null,"sessions":35}},"early":[],"entered":false,"lastCall":1,"origins":{"args":["staff"],"result":["staff"]},"outcome":"done","session":"call.journal.seal:7a4316a3-dbd0-464b-90b3-15a3d866eba6","starter":{"id":"operator","role":"owner"},"steps":1,"subject":"operator","undo":[]}	\N	0	1767614410871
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
7b45ebe4d6686a6c723b875ae3c5b453aa743114f3b0e215050b0024caa3a5a3	4e876be0-bccf-482f-ad68-526c3fff7037	f	1767700801328
ff04106b6571f5a61471deb8080fb704e4db3835041784a4142b09783bd6f1b3	661b622e-ed6f-45ef-9908-935f443abe16	f	1767700801450
eb39f1c97cdd8ec38046090c30383a2e771669a3972a4eaf5e044368f4a277b9	9f8870db-7e1b-467c-8505-e683a09e838c	f	1767700801478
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
stripe	1767614401072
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
4e876be0-bccf-482f-ad68-526c3fff7037	\\xdcf08a44630b86b61d80ed2b7e132eb3da44a839504652f8f5923a483e4bceb9bcffd0d3656b03d7890bde95cfa08f2da70c5f29225cf3ee0248647f
shop	\\x58f1cfb7589ea8bbd0baa5fdbd7eb972c1a6acb3cbfebbed5d57d02511669aba20cacc1f2d3e35f713e3c4fb3d17632fa31fd27345370da8619c27d3
661b622e-ed6f-45ef-9908-935f443abe16	\\xbb60c300826ffc5317ecbd5fd2db9623dbe58e3d5fc599829359439ec0ed236c61063f7860f5bc7cf7fff216ccf4745d7a9d87215c15cb8b3f603785
9f8870db-7e1b-467c-8505-e683a09e838c	\\x3242dcc50ef3fb27e564f04a93c7f17f6dc0844c88d2226b05ce475408409a7084e93d3b3f22d084347972ad5090de23936f69e270a41dd0945b147e
\.


--
-- Data for Name: vault_lookups; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.vault_lookups (hash, subject) FROM stdin;
\\xa55a5f1686d5be2b932209d57b227f1036937592c34ca78d23b1ba1957317487	4e876be0-bccf-482f-ad68-526c3fff7037
\\x7f23d8b7770d04523a09f1cabba1f3f66f7aa09e97f892e6b099b475d96dadbf	661b622e-ed6f-45ef-9908-935f443abe16
\\x549ec2d6d85aba157acc2b96eb5b0bd56d010a1b69e46a092e78795cacad64a5	9f8870db-7e1b-467c-8505-e683a09e838c
\.


--
-- Data for Name: vault_terms; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.vault_terms (hash, subject) FROM stdin;
YfMQwiU_QXD24Wx1	4e876be0-bccf-482f-ad68-526c3fff7037
qEcCppWPXa4rmU2A	4e876be0-bccf-482f-ad68-526c3fff7037
VA5WQvECb6xEIyuZ	4e876be0-bccf-482f-ad68-526c3fff7037
Sb5VZK-Lux88zCB6	4e876be0-bccf-482f-ad68-526c3fff7037
LnFQsvoHpLLD1C-P	661b622e-ed6f-45ef-9908-935f443abe16
PxRIX7iUINSDZmrM	661b622e-ed6f-45ef-9908-935f443abe16
gbfsKUTyF4pmi96V	661b622e-ed6f-45ef-9908-935f443abe16
VK9nNMtsg2g-rG-G	661b622e-ed6f-45ef-9908-935f443abe16
Pt1KsqHgEWXj2wh6	9f8870db-7e1b-467c-8505-e683a09e838c
9EKk2nP6DfXBpBdz	9f8870db-7e1b-467c-8505-e683a09e838c
LX-UnUq0TNYokfIL	9f8870db-7e1b-467c-8505-e683a09e838c
5CtwSDYq4MVDlbFc	9f8870db-7e1b-467c-8505-e683a09e838c
\.


--
-- Data for Name: vault_values; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.vault_values (reference, subject, value) FROM stdin;
vault:F4TIOUf2_sZly1I7UdJtZA	4e876be0-bccf-482f-ad68-526c3fff7037	\\x1cc1502b3cc574a011df0f8840fd663eab84de4a0011fc8c2e04aaeb1ca94723e2bf6e1fcfeb3c973a60
vault:sKVQ2XCUMdop6uITRKCDFw	4e876be0-bccf-482f-ad68-526c3fff7037	\\x19f2fe15f53635c9ddce225ebe6762b2c4002452b9e2d1eab580153b7d19191e9ba2662ef3be
vault:S3QrGLTgkOA9oRLQi3wLDQ	4e876be0-bccf-482f-ad68-526c3fff7037	\\xad837630b7a8c596473064f6cbdfad872e023b6ce34fae8d2b6b987d7337cb0018946db0f0ef4c09208c
vault:9DScXvZVOGRvSgubZFivbw	4e876be0-bccf-482f-ad68-526c3fff7037	\\x5e9e18279d8d3c8882a832a615d3d96ec21170a1f5a048c3977861d0d8f390912a811e4b63e1
vault:YIFwEdm8g5IeypfHeJNCeA	shop	\\x4a8e95cee70066065e1ec4997f46cecaa0be1e2fedebf10222cf2135761ff4cd85e90d5468a70d
vault:b_aDuF-4j2OsxQVWDOEL2w	shop	\\xabf0279212af3c0ff47a5a94da8d31417d2e0c71c4930420f98aa98c0ab71bc6e994742835
vault:95l4Z-Tg9Z9GFWFUHk1PEQ	661b622e-ed6f-45ef-9908-935f443abe16	\\x174f598a6376cf9ea5262fd78da1eed56dc5000e335535bda089f23d390561f3ac9524d40039f0e26c6b39
vault:-kyG79faO2_jM4Cm3K0xRg	661b622e-ed6f-45ef-9908-935f443abe16	\\x3dbeb864a8f8f388615ae825cde11c1859e99a2514f9a87aa6b080ba3027ee9a0e0c305ba76c
vault:eGAkP7xbIIQpZsZ0PNqZrQ	661b622e-ed6f-45ef-9908-935f443abe16	\\xc6dcca53a05f5e7e674148bdb43d29a9487fb8c62eccc653cee8aa53ba0b2461f4b8ac1f3ddbe30026dbc0
vault:mZV6UXmNSYa9p4O0UQAqkg	661b622e-ed6f-45ef-9908-935f443abe16	\\xa1fa81f581fce6c270f0f1d5d4b1874e153280d8fafffc4cbe5e9969daab78ce37fcf02eee57
vault:B9Xx_EohB4oeLaaQjo8dDg	9f8870db-7e1b-467c-8505-e683a09e838c	\\xe2825eb9b181746d495d5084717d73fa0bd0e277fb6f30f585f401c4717ef52ce43b2da6266f28e62eba0c20aa1b59f8efaa45
vault:qKKddMkTLb5Yo9lAHWFALw	9f8870db-7e1b-467c-8505-e683a09e838c	\\x39a8a0e0f5ffa7fff9a728fcf5829d8d0c273dfeb4ec4e702cb1fdbf6f00725c03cf672a232d
vault:oucjjmW6NoEGskidm32Ytw	661b622e-ed6f-45ef-9908-935f443abe16	\\xfcdcf25aab6e7ebee35378958b515cdf09934ab64f0ee66f148facd1a17eae14c137166dfd
vault:fglkeMbNzo7EhsEMuG6euQ	661b622e-ed6f-45ef-9908-935f443abe16	\\x28ebbff085733447e6a114b6adeafc7c006da5103232e296667703a881c0ed7011505bdd78
vault:zDj5WLuypXB9JdC5VFUrUg	661b622e-ed6f-45ef-9908-935f443abe16	\\x33cffad7c4ffad44fa8a809f47d6ab97fa74c12a3e1521d239742b0ab13debee2c79c5b3e9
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

CREATE INDEX notices_lane ON public.notices USING btree (lane, bulk, id);


--
-- Name: notices_turn; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX notices_turn ON public.notices USING btree (bulk, id);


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

CREATE INDEX updates_lane ON public.updates USING btree (lane, bulk, id);


--
-- Name: updates_turn; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX updates_turn ON public.updates USING btree (bulk, id);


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
