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
1	760cf5c2add584dbc102fffeddaeeebc37eb90e18698027f96ac08cb421b9d04	1798848000000	20270102000000_start	2027-01-02 12:46:02.676016+00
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
8s4NUIApx_kk0ydDUvzodMcrEH5-80gHPE6KJyeLaQk	{"session":"call.refund.request:e661cdb4255f49fb625d.3ba0735873dbd103a8e4","request":{"tool":"refund.request","args":{"order":"e661cdb4255f49fb625d","reason":"vault:KHDUBqGYvpS26HTuLBtIFA","restock":false,"what":{"amount":700}},"actor":{"role":"manager","id":"eb717ecc-635f-4e84-bfc7-266d23beea71"},"origins":["staff"]},"context":{"amount":700,"currency":"USD","order":"e661cdb4255f49fb625d","refundable":1000,"standing":{"role":"manager","waived":false},"total":700},"awaits":"approval","person":{"role":"manager","id":"eb717ecc-635f-4e84-bfc7-266d23beea71"},"rule":"second-person-for-refunds","until":1767700815963}	\N	eb717ecc-635f-4e84-bfc7-266d23beea71	t	1767614416037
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
07a9f431d74e9eb0e592	5599c146-2754-41f8-915c-093cb146e964	1000	USD	paid
53bb1f455cc6731eaece	5599c146-2754-41f8-915c-093cb146e964	1000	USD	paid
e661cdb4255f49fb625d	5599c146-2754-41f8-915c-093cb146e964	1000	USD	paid
1f4f49ac156dc0658155	5599c146-2754-41f8-915c-093cb146e964	1000	USD	open
19775084bf74bfbffa4b	5599c146-2754-41f8-915c-093cb146e964	50	XTR	open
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
5599c146-2754-41f8-915c-093cb146e964	[]	10	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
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
stripe:pi_7dd72bbb144257db0f0b5dfa	07a9f431d74e9eb0e592	stripe	pi_7dd72bbb144257db0f0b5dfa	1000	USD	f	\N	1767614409810	\N	\N	1767614409810
stripe:pi_8659e4d0f6b8a37ef4768de5	53bb1f455cc6731eaece	stripe	pi_8659e4d0f6b8a37ef4768de5	1000	USD	f	\N	1767614412480	\N	\N	1767614412480
stripe:pi_67154a5b5d954673605149b5	e661cdb4255f49fb625d	stripe	pi_67154a5b5d954673605149b5	1000	USD	f	\N	1767614414997	\N	\N	1767614414997
\.


--
-- Data for Name: chat_cards; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.chat_cards (chat, name, message, moved_at) FROM stdin;
5599c146-2754-41f8-915c-093cb146e964	order 07a9f431d74e9eb0e592	2	1767614408381
eb717ecc-635f-4e84-bfc7-266d23beea71	ticket 07a9f431d74e9eb0e592	2	1767614410434
abf0b80e-711b-4fd7-94ac-b3245205ca41	ticket 07a9f431d74e9eb0e592	4	1767614410458
abf0b80e-711b-4fd7-94ac-b3245205ca41	ticket 53bb1f455cc6731eaece	5	1767614413062
eb717ecc-635f-4e84-bfc7-266d23beea71	ticket 53bb1f455cc6731eaece	3	1767614413063
eb717ecc-635f-4e84-bfc7-266d23beea71	ticket e661cdb4255f49fb625d	4	1767614415259
abf0b80e-711b-4fd7-94ac-b3245205ca41	ticket e661cdb4255f49fb625d	6	1767614415327
5599c146-2754-41f8-915c-093cb146e964	order 1f4f49ac156dc0658155	11	1767614418015
5599c146-2754-41f8-915c-093cb146e964	order 19775084bf74bfbffa4b	12	1767614419024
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
abf0b80e-711b-4fd7-94ac-b3245205ca41	1	owner	en	vault:tmcY__U3N5f0BkSkPH_RoQ	vault:sGdL7ErqpoIxX2kVIfKaNw	t	\N	f	1767614406536	\N
5599c146-2754-41f8-915c-093cb146e964	2	customer	en	vault:Cu10atOL9suEx_8ME5SdIA	vault:CTY4-3Gv9QqdELgPuRc7ow	t	\N	f	1767614407711	\N
eb717ecc-635f-4e84-bfc7-266d23beea71	3	manager	ru	vault:8oDbCPexN1HnF0SJnDfyrg	vault:j8-uiIH9xjg_6m7v_d7D3w	t	\N	f	1767614407750	\N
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
R	1	R-000001	07a9f431d74e9eb0e592	payment	2026-01-05	{"kind": "receipt", "note": null, "test": false, "buyer": {"name": "vault:CTY4-3Gv9QqdELgPuRc7ow", "taxId": null, "company": null}, "lines": [{"title": "Mug", "amount": 1000, "detail": null, "quantity": 1, "unitPrice": 1000}], "taxes": [{"net": 1000, "tax": 0, "rate": 0}], "total": 1000, "coupon": null, "method": "stripe", "number": "R-000001", "reason": null, "seller": {"logo": null, "name": "Tillroll", "taxId": null, "address": null, "contact": null, "legalName": null}, "corrects": null, "currency": "USD", "delivery": null, "discount": 0, "issuedAt": 1767614410044, "subtotal": 1000, "timezone": "UTC", "reference": "pi_7dd72bbb144257db0f0b5dfa", "fulfilment": "pickup", "orderNumber": 1, "taxIncluded": true}
R	2	R-000002	53bb1f455cc6731eaece	payment	2026-01-05	{"kind": "receipt", "note": null, "test": false, "buyer": {"name": "vault:CTY4-3Gv9QqdELgPuRc7ow", "taxId": null, "company": null}, "lines": [{"title": "Mug", "amount": 1000, "detail": null, "quantity": 1, "unitPrice": 1000}], "taxes": [{"net": 1000, "tax": 0, "rate": 0}], "total": 1000, "coupon": null, "method": "stripe", "number": "R-000002", "reason": null, "seller": {"logo": null, "name": "Tillroll", "taxId": null, "address": null, "contact": null, "legalName": null}, "corrects": null, "currency": "USD", "delivery": null, "discount": 0, "issuedAt": 1767614412621, "subtotal": 1000, "timezone": "UTC", "reference": "pi_8659e4d0f6b8a37ef4768de5", "fulfilment": "pickup", "orderNumber": 2, "taxIncluded": true}
R	3	R-000003	e661cdb4255f49fb625d	payment	2026-01-05	{"kind": "receipt", "note": null, "test": false, "buyer": {"name": "vault:CTY4-3Gv9QqdELgPuRc7ow", "taxId": null, "company": null}, "lines": [{"title": "Mug", "amount": 1000, "detail": null, "quantity": 1, "unitPrice": 1000}], "taxes": [{"net": 1000, "tax": 0, "rate": 0}], "total": 1000, "coupon": null, "method": "stripe", "number": "R-000003", "reason": null, "seller": {"logo": null, "name": "Tillroll", "taxId": null, "address": null, "contact": null, "legalName": null}, "corrects": null, "currency": "USD", "delivery": null, "discount": 0, "issuedAt": 1767614415124, "subtotal": 1000, "timezone": "UTC", "reference": "pi_67154a5b5d954673605149b5", "fulfilment": "pickup", "orderNumber": 3, "taxIncluded": true}
C	1	C-000001	53bb1f455cc6731eaece	53bb1f455cc6731eaece.r1 succeeded	2026-01-05	{"kind": "credit_note", "note": null, "test": false, "buyer": {"name": "vault:CTY4-3Gv9QqdELgPuRc7ow", "taxId": null, "company": null}, "lines": [{"title": "Mug", "amount": 300, "detail": null, "quantity": 0, "unitPrice": 300}], "taxes": [{"net": 300, "tax": 0, "rate": 0}], "total": 300, "coupon": null, "method": "stripe", "number": "C-000001", "reason": "vault:F8Y4mPRGdNXwfWLY1AOp-A", "seller": {"logo": null, "name": "Tillroll", "taxId": null, "address": null, "contact": null, "legalName": null}, "corrects": "R-000002", "currency": "USD", "delivery": null, "discount": 0, "issuedAt": 1767614415908, "subtotal": 300, "timezone": "UTC", "reference": "re_b65480a21710db5de6326b03", "fulfilment": "pickup", "orderNumber": 2, "taxIncluded": true}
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
-AHAd2UZFupak03ngis6wzqEF2wOM6ywihvz0aSQyQE	1767614404658	{"name":"call.report.make","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"size":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"hash":{"type":"string"}},"required":["size","hash"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"report.make","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
-JUae97oh2AhtgWdEw4zcrzQ-V22rQnFsXD3aozjpSc	1767614404658	{"name":"call.customer.setBlocked","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"},"blocked":{"type":"boolean"}},"required":["id","blocked"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"customer.setBlocked","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
0hYxVKTdpe_yz_AkOYxQ6Omohshak0b6DuA7TH4PQgo	1767614404658	{"name":"support","input":{"type":"object","properties":{"id":{"type":"string"},"customer":{"type":"string"}},"required":["id","customer"],"additionalProperties":false},"fields":{"key":{"type":"string"},"text":{"type":"string","minLength":1,"maxLength":3000,"personal":true},"order":{"type":["string","null"]}},"events":{"erased":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}},"write":{"kind":"command","schema":{"type":"object","properties":{"key":{"type":"string"},"text":{"type":"string","minLength":1,"maxLength":3000,"personal":true},"order":{"type":["string","null"]}},"required":["key","text","order"],"additionalProperties":false}},"reply":{"kind":"command","schema":{"type":"object","properties":{"key":{"type":"string"},"text":{"type":"string","minLength":1,"maxLength":3000,"personal":true}},"required":["key","text"],"additionalProperties":false}},"close":{"kind":"command","schema":{"type":"object","properties":{},"additionalProperties":false}}},"budget":{"steps":null,"ms":null},"start":"open","states":{"open":{"wait":{"write":{"set":{"key":"event.key","text":"event.text","order":"event.order"},"to":"tellingStaff"},"reply":{"set":{"key":"event.key","text":"event.text","order":"null"},"to":"tellingCustomer"},"close":"closing","erased":"closing"}},"tellingStaff":{"call":{"tool":"support.write","args":{"conversation":"id","customer":"customer","key":"key","text":"text","order":"order"}},"next":"open","refused":"open"},"tellingCustomer":{"call":{"tool":"support.reply","args":{"conversation":"id","customer":"customer","key":"key","text":"text","order":"order"}},"next":"open"},"closing":{"call":{"tool":"support.close","args":{"conversation":"id","customer":"customer"}},"next":"closed"},"closed":{"end":"closed"}}}
1o8LcYZGQCyWlOAmj9cURrgBc2Y28XfgkljWzTCzXQE	1767614404658	{"name":"call.charge.recordByHand","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"},"method":{"type":"string","enum":["cash","transfer"]},"surplus":{"type":"boolean"}},"required":["order","method"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"charge.recordByHand","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
3HUgJamYy-in7z-hV93eDrnuU601aHuOBzp6zpP93_4	1767614404658	{"name":"call.privacy.resume","input":{"type":"object","properties":{"args":{"type":"object","properties":{"customer":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"}},"required":["customer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"privacy.resume","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
47VPKyoHrtK71hK6vT1_MtfrvWOf--iJ1gsnfbO4BH0	1767614404658	{"name":"call.flow.remove","input":{"type":"object","properties":{"args":{"type":"object","properties":{"name":{"type":"string","pattern":"^[a-z][a-z\\\\d-]{0,29}$"}},"required":["name"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"flow.remove","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
4JpaCzpRqUWtlliD8YYn0dJuehL6yC90FMNkNpu5H9U	1767614404658	{"name":"call.report.open","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"person":{"type":"string"},"wanted":{"type":"object","properties":{"kind":{"type":"string","enum":["sales","ledger","close","stock","documents"]},"format":{"type":"string","enum":["pdf","xlsx","csv","zip"]},"from":{"type":"string","format":"date","pattern":"^(?:(?:\\\\d\\\\d[2468][048]|\\\\d\\\\d[13579][26]|\\\\d\\\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\\\d|30)|(?:02)-(?:0[1-9]|1\\\\d|2[0-8])))$"},"to":{"type":"string","format":"date","pattern":"^(?:(?:\\\\d\\\\d[2468][048]|\\\\d\\\\d[13579][26]|\\\\d\\\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\\\d|30)|(?:02)-(?:0[1-9]|1\\\\d|2[0-8])))$"}},"required":["kind","format","from","to"],"additionalProperties":false},"language":{"type":"string"},"toChat":{"type":"boolean"}},"required":["id","person","wanted","language","toChat"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"report.open","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
4hxSkQ3rS_6YDuGeM7Z4ObuGWCbUquXni9R4xuyLnVo	1767614404658	{"name":"call.broadcast.subscribe","input":{"type":"object","properties":{"args":{"type":"object","properties":{"customer":{"type":"string"},"subscribed":{"type":"boolean"}},"required":["customer","subscribed"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"broadcast.subscribe","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
4jgAbcUjQPEqpeLWRDrpaiZKYudqKNhPx_JZky8tqzI	1767614404658	{"name":"call.order.close","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string"},"ending":{"type":"string","enum":["expired","cancelled","payment_failed","refunded","unaccepted"]}},"required":["order","ending"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"order.close","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
4mhLtMR1N5VTqroFn_3UHdK_vMNOqTQS7hXPYpMvILU	1767614404658	{"name":"call.flow.strike","input":{"type":"object","properties":{"args":{"type":"object","properties":{"name":{"type":"string"},"id":{"type":"string"},"since":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["name","id","since"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"on":{"type":"boolean"},"at":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["on","at"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"flow.strike","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
5EigQzmht50Lf_QIKzteHhGhvDMjoWLSOnk9EHXMkbI	1767614404658	{"name":"call.flow.review","input":{"type":"object","properties":{"args":{"type":"object","properties":{"name":{"type":"string","pattern":"^[a-z][a-z\\\\d-]{0,29}$"},"hash":{"type":"string","maxLength":64},"approve":{"type":"boolean"}},"required":["name","hash","approve"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"flow.review","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
5Ud_VwzkSQ6JMkqt9aAQ3FxcdTh0Iel6Qjk39GMwHh4	1767614404658	{"name":"call.customer.rewordMenus","input":{"type":"object","properties":{"args":{"type":"object","properties":{"language":{"type":"string"},"after":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["language","after"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"after":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"done":{"type":"boolean"}},"required":["after","done"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"customer.rewordMenus","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
6kP_RjAomsUkb-msvQTw6jQ-IO7bzWWdM4jJyQXMOEc	1767614404658	{"name":"call.order.book","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string"}},"required":["order"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"string","enum":["awaiting_payment","processing","confirmed","preparing","ready","shipped","done","expired","cancelled"]}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"order.book","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
7rxWM1_6gkQ3OJ011YfqBQuA8cQbQla8B5zv0rB8dA8	1767614404658	{"name":"call.payment.offer","input":{"type":"object","properties":{"args":{"type":"object","properties":{"payment":{"type":"string"},"method":{"type":"string","enum":["stripe","telegram","stars","cash","transfer"]},"title":{"type":"string"},"description":{"type":"string"},"amount":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"},"language":{"type":"string"},"since":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"expiresAt":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["payment","method","title","description","amount","currency","language","since","expiresAt"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"reference":{"type":["string","null"]},"url":{"type":["string","null"]}},"required":["reference","url"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"payment.offer","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
8eKRhpnAHJbiySv34zpeWL5jGLoDkkf919cGK8yamz8	1767614404658	{"name":"call.payment.start","input":{"type":"object","properties":{"args":{"type":"object","properties":{"payment":{"type":"string"}},"required":["payment"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"payment.start","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
8icDdtJz9ory1A2UUTWlM46NKVFFzst8HQMhEpKwBrA	1767614404658	{"name":"call.token.make","input":{"type":"object","properties":{"args":{"type":"object","properties":{"name":{"type":"string","minLength":1,"maxLength":60,"personal":true},"role":{"type":"string","enum":["customer","staff","manager","accountant","owner"]},"person":{"type":"string"},"hash":{"type":"string"}},"required":["name","role","person","hash"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"token.make","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
AS3oL_qe-Ploc15IG4-nL7dvIPthYrQmEo32ssV95HU	1767614404658	{"name":"call.broadcast.open","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"author":{"type":"string"},"texts":{"type":"array","items":{"type":"object","properties":{"language":{"type":"string"},"text":{"type":"string","reference":true}},"required":["language","text"],"additionalProperties":false}},"preview":{"type":"boolean"}},"required":["id","author","texts","preview"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"done":{"type":"boolean"},"pauseMs":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["done","pauseMs"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"broadcast.open","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
AWkZH_42DiNEzG7WZ8n-aBSfNZgx0vishpJKmpnu2sk	1767614404658	{"name":"call.document.followRefund","input":{"type":"object","properties":{"args":{"type":"object","properties":{"refund":{"type":"string"}},"required":["refund"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"document.followRefund","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw	1767614404658	{"name":"order","input":{"type":"object","properties":{"id":{"type":"string"},"customer":{"type":"string"},"method":{"type":"string","enum":["stripe","telegram","stars","cash","transfer"]},"fulfilment":{"type":"string","enum":["pickup","delivery","digital","counter"]},"expectedTotal":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"slot":{"anyOf":[{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},{"type":"null"}]},"items":{"type":"array","items":{"type":"object","properties":{"variant":{"type":"integer","minimum":1,"maximum":2147483647},"quantity":{"type":"integer","minimum":0,"maximum":999},"extras":{"maxItems":50,"type":"array","items":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"}}},"required":["variant","quantity","extras"],"additionalProperties":false}},"offer":{"default":null,"type":["string","null"]}},"required":["id","customer","method","fulfilment","expectedTotal","slot","items","offer"],"additionalProperties":false},"fields":{"status":{"type":"string","enum":["awaiting_payment","processing","confirmed","preparing","ready","shipped","done","expired","cancelled"]},"wanted":{"type":"string","enum":["awaiting_payment","processing","confirmed","preparing","ready","shipped","done","expired","cancelled"]},"paid":{"type":"boolean"},"expiresAt":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"waiting":{"type":"boolean"},"chase":{"type":"object","properties":{"verdict":{"type":"string","enum":["wait","expired","unaccepted"]},"at":{"anyOf":[{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},{"type":"null"}]}},"required":["verdict","at"],"additionalProperties":false},"ending":{"type":"string","enum":["expired","cancelled","payment_failed","refunded","unaccepted"]},"tracking":{"anyOf":[{"type":"string","reference":true},{"type":"null"}]}},"events":{"paid":{"kind":"fact","schema":{"type":"object","properties":{},"additionalProperties":false}},"processing":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}},"unpaid":{"kind":"hint","schema":{"type":"object","properties":{"reason":{"type":"string"}},"required":["reason"],"additionalProperties":false}},"refunded":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}},"pay":{"kind":"command","schema":{"type":"object","properties":{"method":{"type":"string","enum":["stripe","telegram","stars","cash","transfer"]}},"required":["method"],"additionalProperties":false}},"cancel":{"kind":"command","schema":{"type":"object","properties":{},"additionalProperties":false}},"accept":{"kind":"command","schema":{"type":"object","properties":{},"additionalProperties":false}},"ready":{"kind":"command","schema":{"type":"object","properties":{},"additionalProperties":false}},"ship":{"kind":"command","schema":{"type":"object","properties":{"tracking":{"anyOf":[{"type":"string","minLength":1,"maxLength":200,"personal":true},{"type":"null"}]}},"required":["tracking"],"additionalProperties":false}},"done":{"kind":"command","schema":{"type":"object","properties":{},"additionalProperties":false}}},"budget":{"steps":null,"ms":null},"start":"placing","states":{"placing":{"call":{"tool":"order.place","as":"starter","args":{"id":"id","customer":"customer","method":"method","fulfilment":"fulfilment","expectedTotal":"expectedTotal","slot":"slot","items":"items","offer":"offer"},"save":"expiresAt","undo":{"tool":"order.close","args":{"order":"id","ending":"\\"cancelled\\""}}},"next":[{"when":"expectedTotal == 0","set":{"status":"\\"awaiting_payment\\"","paid":"false","tracking":"null","chase":{"verdict":"\\"wait\\"","at":"now + 180000"}},"to":"booking"},{"when":"fulfilment == \\"counter\\"","set":{"status":"\\"awaiting_payment\\"","paid":"false","tracking":"null","chase":{"verdict":"\\"wait\\"","at":"now + 180000"}},"to":"ringing_up"},{"set":{"status":"\\"awaiting_payment\\"","paid":"false","tracking":"null","chase":{"verdict":"\\"wait\\"","at":"now + 180000"}},"to":"billing"}],"refused":"refused"},"ringing_up":{"call":{"tool":"charge.recordByHand","as":"starter","args":{"order":"id","method":"method"}},"next":"just_paid","refused":"refused"},"billing":{"call":{"tool":"order.bill","args":{"order":"id","method":"method"},"save":"expiresAt"},"next":[{"when":"method == \\"cash\\"","set":{"wanted":"\\"confirmed\\""},"to":"moving"},{"to":"awaiting_payment"}],"refused":"resuming"},"awaiting_payment":{"wait":{"paid":"booking","processing":{"set":{"wanted":"\\"processing\\""},"to":"moving"},"unpaid":[{"when":"event.reason == \\"expired\\"","set":{"ending":"\\"expired\\""},"to":"closing"},{"when":"event.reason == \\"failed\\"","set":{"ending":"\\"payment_failed\\""},"to":"closing"},{}],"pay":[{"when":"event.method == \\"transfer\\" && method == \\"transfer\\""},{"set":{"method":"event.method"},"to":"billing"}],"cancel":{"set":{"ending":"\\"cancelled\\""},"to":"closing"}},"timer":{"at":"expiresAt","next":"expiring"}},"processing":{"wait":{"paid":"booking","unpaid":{"set":{"ending":"\\"payment_failed\\""},"to":"closing"},"cancel":{"set":{"ending":"\\"cancelled\\""},"to":"closing"}}},"expiring":{"call":{"tool":"order.stopPayment","args":{"order":"id"},"save":"waiting"},"next":[{"when":"waiting","to":"last_chance"},{"set":{"ending":"\\"expired\\""},"to":"closing"}]},"last_chance":{"wait":{"paid":"booking","processing":{"set":{"wanted":"\\"processing\\""},"to":"moving"},"unpaid":{"set":{"ending":"\\"expired\\""},"to":"closing"},"cancel":{"set":{"ending":"\\"cancelled\\""},"to":"closing"}},"timer":{"at":"now + 3600000","next":{"set":{"ending":"\\"expired\\""},"to":"closing"}}},"booking":{"call":{"tool":"order.book","args":{"order":"id"},"save":"status","final":true},"next":{"set":{"paid":"true"},"to":"receipting"}},"receipting":{"call":{"tool":"document.issueReceipt","args":{"order":"id"}},"next":"resuming"},"chasing":{"call":{"tool":"order.chase","args":{"order":"id"},"save":"chase"},"next":[{"when":"chase.verdict == \\"expired\\"","set":{"ending":"\\"expired\\""},"to":"closing"},{"when":"chase.verdict == \\"unaccepted\\"","set":{"ending":"\\"unaccepted\\""},"to":"giving_up"},{"to":"confirmed"}]},"confirmed":{"wait":{"paid":"booking","cancel":{"set":{"ending":"\\"cancelled\\""},"to":"closing"},"refunded":{"set":{"ending":"\\"refunded\\""},"to":"closing"},"unpaid":{},"processing":{},"ready":{"when":"fulfilment == \\"pickup\\"","set":{"wanted":"\\"ready\\""},"to":"moving"},"ship":{"when":"fulfilment == \\"delivery\\"","set":{"wanted":"\\"shipped\\"","tracking":"event.tracking"},"to":"moving"},"done":{"when":"paid","set":{"wanted":"\\"done\\""},"to":"moving"},"accept":{"set":{"wanted":"\\"preparing\\""},"to":"moving"}},"timer":{"when":"chase.at != null","at":"chase.at","next":"chasing"}},"giving_up":{"call":{"tool":"order.refundAll","args":{"order":"id"}},"next":"closing"},"preparing":{"wait":{"paid":"booking","cancel":{"set":{"ending":"\\"cancelled\\""},"to":"closing"},"refunded":{"set":{"ending":"\\"refunded\\""},"to":"closing"},"unpaid":{},"processing":{},"ready":{"when":"fulfilment == \\"pickup\\"","set":{"wanted":"\\"ready\\""},"to":"moving"},"ship":{"when":"fulfilment == \\"delivery\\"","set":{"wanted":"\\"shipped\\"","tracking":"event.tracking"},"to":"moving"},"done":{"when":"paid","set":{"wanted":"\\"done\\""},"to":"moving"}},"timer":{"when":"!paid","at":"expiresAt","next":{"set":{"ending":"\\"expired\\""},"to":"closing"}}},"ready":{"wait":{"paid":"booking","cancel":{"set":{"ending":"\\"cancelled\\""},"to":"closing"},"refunded":{"set":{"ending":"\\"refunded\\""},"to":"closing"},"unpaid":{},"processing":{},"done":{"when":"paid","set":{"wanted":"\\"done\\""},"to":"moving"}},"timer":{"when":"!paid","at":"expiresAt","next":{"set":{"ending":"\\"expired\\""},"to":"closing"}}},"shipped":{"wait":{"paid":"booking","cancel":{"set":{"ending":"\\"cancelled\\""},"to":"closing"},"refunded":{"set":{"ending":"\\"refunded\\""},"to":"closing"},"unpaid":{},"processing":{},"done":{"when":"paid","set":{"wanted":"\\"done\\""},"to":"moving"}}},"moving":{"call":{"tool":"order.move","args":{"order":"id","status":"wanted","tracking":"tracking"},"save":"status"},"next":"resuming","refused":"resuming"},"resuming":{"choose":[{"when":"status == \\"awaiting_payment\\"","to":"awaiting_payment"},{"when":"status == \\"processing\\"","to":"processing"},{"when":"status == \\"confirmed\\"","to":"confirmed"},{"when":"status == \\"preparing\\"","to":"preparing"},{"when":"status == \\"ready\\"","to":"ready"},{"when":"status == \\"shipped\\"","to":"shipped"},{"to":"done"}]},"closing":{"call":{"tool":"order.close","args":{"order":"id","ending":"ending"}},"next":[{"when":"ending == \\"expired\\"","to":"expired"},{"to":"cancelled"}],"refused":[{"when":"paid","to":"resuming"},{"to":"just_paid"}]},"just_paid":{"wait":{"paid":"booking"}},"done":{"end":"done"},"expired":{"end":"expired"},"cancelled":{"end":"cancelled"},"refused":{"end":"refused","undo":true}}}
C6-bVr_4NOxJTWseY6EWDjQucLvdGSOTymgdA4V-uy4	1767614404658	{"name":"call.coupon.end","input":{"type":"object","properties":{"args":{"type":"object","properties":{"code":{"type":"string","pattern":"^[\\\\p{L}\\\\p{N}_-]{1,40}$"}},"required":["code"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"coupon.end","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
CIUW3F8z8HUPlbRl9-P-2FFHxH61YE3CfKp1CIVyM8I	1767614404658	{"name":"call.payment.withdraw","input":{"type":"object","properties":{"args":{"type":"object","properties":{"payment":{"type":"string"},"method":{"type":"string","enum":["stripe","telegram","stars","cash","transfer"]},"reference":{"type":["string","null"]}},"required":["payment","method","reference"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"boolean"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"payment.withdraw","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
CPP2UFJA6H8kzqxXVP0Pj959iPYrXzIMTesDs08fFv0	1767614404658	{"name":"call.group.link","input":{"type":"object","properties":{"args":{"type":"object","properties":{"chatId":{"type":"integer","minimum":-9007199254740991,"exclusiveMaximum":0},"title":{"type":"string","minLength":1,"maxLength":255,"personal":true}},"required":["chatId","title"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"group.link","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
DK-ni5DXm8ZtV9BwrIENzp06SdSgo3tgHTFjN4ZAy9Q	1767614404658	{"name":"call.assistant.finish","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"status":{"type":"string","enum":["answered","handedOver","failed"]}},"required":["id","status"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"assistant.finish","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
ENo9nOks2UHmTFity1ect67B5weJuuDvqsPMSw-bzZg	1767614404658	{"name":"call.import.drop","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"import.drop","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
ET-e2d6Nf4tIQ26ZsGPTbZXajFBm_UNddx-gQDpTLbU	1767614404658	{"name":"call.settings.change","input":{"type":"object","properties":{"args":{"type":"object","properties":{"name":{"type":"string","minLength":1,"maxLength":80},"timezone":{"type":"string"},"languages":{"minItems":1,"type":"array","items":{"type":"string","enum":["ar","de","en","es","fa","id","pt-BR","ru","uk","uz"]}},"language":{"type":"string","enum":["ar","de","en","es","fa","id","pt-BR","ru","uk","uz"]},"legalName":{"anyOf":[{"type":"string","minLength":1,"maxLength":200},{"type":"null"}]},"address":{"anyOf":[{"type":"string","minLength":1,"maxLength":300},{"type":"null"}]},"taxId":{"anyOf":[{"type":"string","minLength":1,"maxLength":60},{"type":"null"}]},"contact":{"anyOf":[{"type":"string","minLength":1,"maxLength":200},{"type":"null"}]},"terms":{"anyOf":[{"type":"string","minLength":1,"maxLength":20000},{"type":"null"}]},"invoiceYears":{"type":"integer","minimum":1,"maximum":30},"backupDays":{"type":"integer","minimum":1,"maximum":3650},"logo":{"anyOf":[{"type":"string","pattern":"^[0-9a-f]{32}$"},{"type":"null"}]},"paper":{"type":"string","enum":["A4","Letter"]},"taxIncluded":{"type":"boolean"},"taxRate":{"type":"integer","minimum":0,"maximum":1000000},"deliveryTaxRate":{"type":"integer","minimum":0,"maximum":1000000},"hours":{"anyOf":[{"maxItems":28,"type":"array","items":{"type":"object","properties":{"day":{"type":"integer","minimum":1,"maximum":7},"opens":{"type":"string","pattern":"^([01]\\\\d|2[0-3]):[0-5]\\\\d$"},"closes":{"type":"string","pattern":"^([01]\\\\d|2[0-3]):[0-5]\\\\d$"}},"required":["day","opens","closes"],"additionalProperties":false}},{"type":"null"}]},"prepMinutes":{"type":"integer","minimum":0,"maximum":1440},"slotMinutes":{"type":"integer","minimum":5,"maximum":240},"slotCapacity":{"anyOf":[{"type":"integer","minimum":1,"maximum":10000},{"type":"null"}]},"lowStock":{"anyOf":[{"type":"integer","minimum":0,"maximum":100000},{"type":"null"}]},"pickup":{"type":"boolean"},"zones":{"maxItems":50,"type":"array","items":{"type":"object","properties":{"id":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"},"name":{"type":"string","minLength":1,"maxLength":60},"fee":{"type":"integer","minimum":0,"maximum":99999999999},"minimum":{"type":"integer","minimum":0,"maximum":99999999999},"freeFrom":{"anyOf":[{"type":"integer","minimum":0,"maximum":99999999999},{"type":"null"}]},"postcodes":{"maxItems":1000,"type":"array","items":{"type":"string","minLength":1,"maxLength":12}}},"required":["id","name","fee","minimum","freeFrom"],"additionalProperties":false}},"takeStripe":{"type":"boolean"},"takeTelegram":{"type":"boolean"},"takeStars":{"type":"boolean"},"takeTransfer":{"type":"boolean"},"cash":{"type":"boolean"},"transfer":{"anyOf":[{"type":"string","minLength":1,"maxLength":1000},{"type":"null"}]},"transferQr":{"anyOf":[{"type":"string","minLength":1,"maxLength":600},{"type":"null"}]},"paymentMinutes":{"type":"integer","minimum":1,"maximum":1200},"byHandHours":{"type":"integer","minimum":1,"maximum":720},"unpaidOrders":{"type":"integer","minimum":1,"maximum":1000},"unpaidUnits":{"type":"integer","minimum":1,"maximum":100000},"modelRequests":{"type":"integer","minimum":0,"maximum":1000000},"modelRequestsEach":{"type":"integer","minimum":0,"maximum":1000000},"modelSeconds":{"type":"integer","minimum":1,"maximum":120},"stripeKey":{"anyOf":[{"type":"string","pattern":"^[sr]k_(live|test)_\\\\w{1,250}$","personal":true},{"type":"null"}]},"stripeWebhookSecret":{"anyOf":[{"type":"string","pattern":"^whsec_[\\\\w+/=]{1,250}$","personal":true},{"type":"null"}]},"providerToken":{"anyOf":[{"type":"string","pattern":"^\\\\d+:[\\\\w:-]{1,200}$","personal":true},{"type":"null"}]}},"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"settings.change","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
EejKMKtM1enT-N2wzoI3uM9Dq0s-Xovw-0RP_bHfbe8	1767614404658	{"name":"call.import.stage","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"hash":{"type":"string"},"chunks":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"},"sound":{"type":"boolean"}},"required":["hash","chunks","currency","sound"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"import.stage","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
Eu8WYvQ07Bu7tRBEFYZvr4YbVoynyv4kPpYlezvx_uw	1767614404658	{"name":"call.order.bill","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string"},"method":{"type":"string","enum":["stripe","telegram","stars","cash","transfer"]}},"required":["order","method"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"order.bill","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
F6vlJLkjxb-43eOnupdI_bqWcP4HUjBFmNd43UuquDk	1767614404658	{"name":"call.report.catchUp","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"on":{"type":"boolean"},"at":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["on","at"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"report.catchUp","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
FUU1K4IDHIGEH2E9u7VBrwCZ5nmJ1xDVAOFTFGpPV8M	1767614404658	{"name":"call.payment.noteDelay","input":{"type":"object","properties":{"args":{"type":"object","properties":{"payment":{"type":"string"}},"required":["payment"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"payment.noteDelay","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
FpkVZCTQKXuaiKvHt5VrCuG8lqkke9F8IBJNHOOVfCE	1767614404658	{"name":"flow_clock","input":{"type":"object","properties":{"name":{"type":"string"},"id":{"type":"string"},"since":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["name","id","since"],"additionalProperties":false},"fields":{"next":{"type":"object","properties":{"on":{"type":"boolean"},"at":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["on","at"],"additionalProperties":false}},"events":{},"budget":{"steps":null,"ms":null},"start":"striking","states":{"striking":{"call":{"tool":"flow.strike","args":{"name":"name","id":"id","since":"since"},"save":"next"},"next":[{"when":"next.on","to":"sleeping"},{"to":"stopped"}]},"sleeping":{"wait":{},"timer":{"at":"next.at","next":"striking"}},"stopped":{"end":"stopped"}}}
GoJE7x0uZBiCkUqiqgw88byKyH2bDB9JOIczah2tePk	1767614404658	{"name":"call.coupon.save","input":{"type":"object","properties":{"args":{"type":"object","properties":{"discount":{"anyOf":[{"type":"object","properties":{"percent":{"type":"number","exclusiveMinimum":0,"maximum":100}},"required":["percent"],"additionalProperties":false},{"type":"object","properties":{"amount":{"type":"integer","minimum":1,"maximum":99999999999}},"required":["amount"],"additionalProperties":false}]},"startsAt":{"anyOf":[{"type":"integer","minimum":0,"maximum":253370851200000},{"type":"null"}]},"endsAt":{"anyOf":[{"type":"integer","minimum":0,"maximum":253370851200000},{"type":"null"}]},"limit":{"anyOf":[{"type":"integer","minimum":0,"maximum":1000000000},{"type":"null"}]},"limitPerCustomer":{"anyOf":[{"type":"integer","minimum":1,"maximum":1000000000},{"type":"null"}]},"code":{"type":"string","pattern":"^[\\\\p{L}\\\\p{N}_-]{1,40}$"},"revision":{"anyOf":[{"type":"string","maxLength":64},{"type":"null"}]}},"required":["discount","startsAt","endsAt","limit","limitPerCustomer","code"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"coupon.save","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w	1767614404658	{"name":"customer","input":{"type":"object","properties":{"id":{"type":"string"},"telegram":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991,"personal":true},"name":{"type":"string","personal":true},"language":{"type":"string"}},"required":["id","telegram","name","language"],"additionalProperties":false},"fields":{"question":{"anyOf":[{"type":"string","pattern":"^[a-z]+(:[\\\\w.-]{1,40}){0,3}$"},{"type":"null"}]}},"events":{"cartChanged":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}},"languageChanged":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}},"erased":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}},"ask":{"kind":"command","schema":{"type":"object","properties":{"question":{"anyOf":[{"type":"string","pattern":"^[a-z]+(:[\\\\w.-]{1,40}){0,3}$"},{"type":"null"}]}},"required":["question"],"additionalProperties":false}},"rename":{"kind":"command","schema":{"type":"object","properties":{"name":{"type":"string","personal":true}},"required":["name"],"additionalProperties":false}}},"budget":{"steps":null,"ms":null},"start":"saving","states":{"saving":{"call":{"tool":"customer.save","args":{"id":"id","telegram":"telegram","name":"name","language":"language"}},"next":"idle"},"idle":{"wait":{"ask":{"set":{"question":"event.question"}},"rename":{"set":{"name":"event.name"},"to":"saving"},"cartChanged":"syncingCart","languageChanged":"syncingLanguage","erased":"erased"}},"syncingCart":{"call":{"tool":"customer.sync","args":{"id":"id","change":"\\"cart\\""}},"next":"idle"},"syncingLanguage":{"call":{"tool":"customer.sync","args":{"id":"id","change":"\\"language\\""}},"next":"idle"},"erased":{"end":"erased"}}}
HkO0f518DIAFK-Z9biXvZHvkxanVbKSJURu_DSupc8w	1767614404658	{"name":"call.assistant.resume","input":{"type":"object","properties":{"args":{"type":"object","properties":{"person":{"type":"string"}},"required":["person"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"assistant.resume","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
Hktlu4PgpEANqhYXAzENQzCwQu3qUCVecsfTRtQV8qM	1767614404658	{"name":"call.flow.admit","input":{"type":"object","properties":{"args":{"type":"object","properties":{"flow":{"type":"string"},"customer":{"type":"string"},"order":{"type":"string"}},"required":["flow"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"flow.admit","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
IDEliKraEWI0iOpUuEAZoa4ZZkCZSKiC1XIGz2_XQ5s	1767614404658	{"name":"broadcast","input":{"type":"object","properties":{"id":{"type":"string"},"author":{"type":"string"},"texts":{"minItems":1,"type":"array","items":{"type":"object","properties":{"language":{"type":"string","enum":["ar","de","en","es","fa","id","pt-BR","ru","uk","uz"]},"text":{"type":"string","minLength":1,"maxLength":3000,"personal":true}},"required":["language","text"],"additionalProperties":false}},"preview":{"type":"boolean"}},"required":["id","author","texts","preview"],"additionalProperties":false},"fields":{"feeding":{"type":"object","properties":{"done":{"type":"boolean"},"pauseMs":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["done","pauseMs"],"additionalProperties":false}},"events":{"cancel":{"kind":"command","schema":{"type":"object","properties":{},"additionalProperties":false}}},"budget":{"steps":null,"ms":null},"start":"opening","states":{"opening":{"call":{"tool":"broadcast.open","args":{"id":"id","author":"author","texts":"texts","preview":"preview"},"save":"feeding","as":"starter"},"next":[{"when":"feeding.done","to":"done"},{"to":"toppingUp"}],"refused":"refused"},"toppingUp":{"call":{"tool":"broadcast.feed","args":{"id":"id","pauseMs":"feeding.pauseMs"},"save":"feeding"},"next":[{"when":"feeding.done","to":"done"},{"to":"sending"}]},"sending":{"wait":{"cancel":"cancelling"},"timer":{"at":"now + feeding.pauseMs","next":"toppingUp"}},"cancelling":{"call":{"tool":"broadcast.cancel","args":{"id":"id"}},"next":"cancelled"},"done":{"end":"done"},"cancelled":{"end":"cancelled"},"refused":{"end":"refused"}}}
ITViFEMZs_2zIwPSHd5OZfwVrYcTfKlTazddnHa-Yxc	1767614404658	{"name":"call.broadcast.feed","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"pauseMs":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["id","pauseMs"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"done":{"type":"boolean"},"pauseMs":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["done","pauseMs"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"broadcast.feed","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
J0V2upXu84eYsJtRynoACNPWmuZegDYbgES3jkawdM4	1767614404658	{"name":"call.token.revoke","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"integer","minimum":1,"maximum":2147483647}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"token.revoke","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
JQYy7CKKEKBIvAJ0eZk11WJ4-fQYsBSQ3mcuQO3C1S4	1767614404658	{"name":"call.chat.ask","input":{"type":"object","properties":{"args":{"type":"object","properties":{"to":{"type":"string","enum":["customer","staff","managers","owners"]},"words":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"type":"string"}},"blanks":{"type":"array","items":{"type":"object","properties":{"value":{"anyOf":[{"anyOf":[{"type":"string","maxLength":3000},{"type":"number"},{"type":"boolean"}]},{"type":"null"}]},"personal":{"anyOf":[{"type":"string","reference":true},{"type":"null"}]},"money":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string","pattern":"^[A-Z]{3}$"},"time":{"anyOf":[{"type":"integer","minimum":0,"maximum":253370764800000},{"type":"null"}]}},"additionalProperties":false}},"button":{"anyOf":[{"type":"string","enum":["menu","cart","orders"]},{"type":"null"}]},"customer":{"type":["string","null"]},"question":{"type":"object","properties":{"kind":{"type":"string","enum":["text","number","amount","choice"]},"choices":{"type":"array","items":{"type":"object","properties":{"value":{"type":"string"},"label":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"type":"string"}}},"required":["value","label"],"additionalProperties":false}},"min":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"max":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["kind","choices"],"additionalProperties":false},"session":{"type":"string"},"closesAt":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["to","words","blanks","customer","question","session","closesAt"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"chat.ask","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
JZ0sGQfA43y4JnhZqL05320OjeQNrlBOdhasXHLfC-E	1767614404658	{"name":"call.flow.add","input":{"type":"object","properties":{"args":{"type":"object","properties":{"source":{"type":"string","maxLength":50000}},"required":["source"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"name":{"type":"string","pattern":"^[a-z][a-z\\\\d-]{0,29}$"},"hash":{"type":"string","maxLength":64},"awaitsApproval":{"type":"boolean"}},"required":["name","hash","awaitsApproval"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"flow.add","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
Jl_3_LTUZCNmuwp9nDpl-EzPqbu3_yRV72wTCZzgu5E	1767614404658	{"name":"call.assistant.drop","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"assistant.drop","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
JpGKjbL3CHXJVpNTPFZhdQQPqK6Hdu9lTntvG5kPNQ0	1767614404658	{"name":"call.assistant.open","input":{"type":"object","properties":{"args":{"type":"object","properties":{"text":{"type":"string","reference":true},"message":{"anyOf":[{"type":"integer","minimum":1,"maximum":2147483647},{"type":"null"}]},"id":{"type":"string"},"person":{"type":"string"}},"required":["text","message","id","person"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"assistant.open","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
KUnOP3FlwVXkI2JARddQTOqmp9jCz7IuzmyuVSHh-eM	1767614404658	{"name":"import","input":{"type":"object","properties":{"id":{"type":"string"},"options":{"type":"object","properties":{"stock":{"type":"boolean"},"pictures":{"type":"boolean"},"map":{"type":"object","propertyNames":{"type":"string","enum":["title","price","compareAt","category","description","sku","stock","option1","option2","option3","pictures","visible","currency","handle"]},"additionalProperties":{"type":"string","maxLength":255}}},"required":["stock","pictures","map"],"additionalProperties":false}},"required":["id","options"],"additionalProperties":false},"fields":{"staged":{"type":"object","properties":{"hash":{"type":"string"},"chunks":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"},"sound":{"type":"boolean"}},"required":["hash","chunks","currency","sound"],"additionalProperties":false}},"events":{"revise":{"kind":"command","schema":{"type":"object","properties":{"options":{"type":"object","properties":{"stock":{"type":"boolean"},"pictures":{"type":"boolean"},"map":{"type":"object","propertyNames":{"type":"string","enum":["title","price","compareAt","category","description","sku","stock","option1","option2","option3","pictures","visible","currency","handle"]},"additionalProperties":{"type":"string","maxLength":255}}},"required":["stock","pictures","map"],"additionalProperties":false}},"required":["options"],"additionalProperties":false}},"apply":{"kind":"command","schema":{"type":"object","properties":{"hash":{"type":"string"}},"required":["hash"],"additionalProperties":false}}},"budget":{"steps":1000,"ms":null},"start":"opening","states":{"opening":{"call":{"tool":"import.open","args":{"id":"id","options":"options"},"undo":{"tool":"import.drop","args":{"id":"id"}}},"next":"staging","refused":"gone"},"staging":{"call":{"tool":"import.stage","args":{"id":"id"},"save":"staged"},"next":"showing","refused":"gone"},"showing":{"call":{"tool":"import.show","args":{"id":"id","staged":"staged"}},"next":"previewed"},"previewed":{"wait":{"apply":{"when":"staged.sound && event.hash == staged.hash","to":"applying"},"revise":{"set":{"options":"event.options"},"to":"opening"}},"timer":{"at":"now + 86400000","next":"gone"}},"applying":{"call":{"tool":"import.apply","args":{"id":"id","staged":"staged"}},"next":"applied","refused":"opening"},"applied":{"end":"applied"},"gone":{"end":"discarded"}}}
Kud1vvw00MCP3FauH4nXHHp1ffpkdV4BfaTGkUTQmG8	1767614404658	{"name":"call.payment.show","input":{"type":"object","properties":{"args":{"type":"object","properties":{"payment":{"type":"string"},"offer":{"type":"object","properties":{"reference":{"type":["string","null"]},"url":{"type":["string","null"]}},"required":["reference","url"],"additionalProperties":false}},"required":["payment","offer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"payment.show","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
LlYIUbfUlpZDBAKfuToFzJiniGiDSd4WsjBLS06yo58	1767614404658	{"name":"refund","input":{"type":"object","properties":{"wanted":{"type":"object","properties":{"refund":{"type":"string"},"method":{"type":"string","enum":["stripe","telegram","stars","cash","transfer"]},"charge":{"type":"string"},"amount":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"},"since":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"telegram":{"type":"string","reference":true}},"required":["refund","method","charge","amount","currency","since","telegram"],"additionalProperties":false}},"required":["wanted"],"additionalProperties":false},"fields":{"outcome":{"type":"object","properties":{"status":{"type":"string","enum":["pending","succeeded","failed"]},"reference":{"type":["string","null"]}},"required":["status","reference"],"additionalProperties":false},"problem":{"type":["string","null"]}},"events":{},"budget":{"steps":1000,"ms":null},"start":"sending","states":{"sending":{"call":{"tool":"refund.send","args":"wanted","save":"outcome"},"next":{"set":{"problem":"null"},"to":"recording"},"refused":{"set":{"outcome":{"status":"\\"failed\\"","reference":"null"},"problem":"refusal.code"},"to":"recording"}},"recording":{"call":{"tool":"refund.record","args":{"refund":"wanted.refund","outcome":"outcome","problem":"problem"}},"next":[{"when":"outcome.status == \\"failed\\"","to":"failed"},{"to":"sent"}]},"sent":{"end":"sent"},"failed":{"end":"failed"}}}
LqFI0iqLHkPmg8q_b5jdICwf70Riv9EJJr81OVRgaU8	1767614404658	{"name":"assistant","input":{"type":"object","properties":{"id":{"type":"string"},"person":{"type":"string"},"text":{"type":"string","minLength":1,"maxLength":3000,"personal":true},"message":{"anyOf":[{"type":"integer","minimum":1,"maximum":2147483647},{"type":"null"}]}},"required":["id","person","text","message"],"additionalProperties":false},"fields":{"round":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"move":{"type":"object","properties":{"wants":{"type":"string","enum":["act","answer","handOver"]},"reply":{"type":"string","reference":true}},"required":["wants","reply"],"additionalProperties":false},"confirmation":{"type":["string","null"]},"standing":{"type":"string","enum":["waiting","declined","settled"]}},"events":{"answered":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}}},"budget":{"steps":1000,"ms":null},"start":"opening","states":{"opening":{"call":{"tool":"assistant.open","as":"starter","args":{"id":"id","person":"person","text":"text","message":"message"},"undo":{"tool":"assistant.drop","args":{"id":"id"}}},"next":{"set":{"round":"0"},"to":"thinking"},"refused":"refused"},"thinking":{"call":{"tool":"assistant.think","args":{"id":"id","round":"round"},"save":"move"},"next":[{"when":"move.wants == \\"act\\"","to":"acting"},{"when":"move.wants == \\"handOver\\"","to":"handingOver"},{"to":"answering"}],"refused":"fallingBack"},"acting":{"call":{"tool":"assistant.act","args":{"id":"id","round":"round"},"save":"confirmation"},"next":[{"when":"confirmation == null","set":{"round":"round + 1"},"to":"thinking"},{"to":"confirming"}],"refused":"fallingBack"},"confirming":{"wait":{"answered":"checking"},"timer":{"at":"now + 900000","next":"kept"}},"checking":{"call":{"tool":"assistant.check","args":{"person":"person","confirmation":"confirmation"},"save":"standing"},"next":[{"when":"standing == \\"waiting\\"","to":"confirming"},{"when":"standing == \\"declined\\"","to":"kept"},{"set":{"round":"round + 1"},"to":"thinking"}]},"answering":{"call":{"tool":"assistant.finish","args":{"id":"id","status":"\\"answered\\""}},"next":"kept"},"handingOver":{"call":{"tool":"assistant.finish","args":{"id":"id","status":"\\"handedOver\\""}},"next":"kept"},"fallingBack":{"call":{"tool":"assistant.finish","args":{"id":"id","status":"\\"failed\\""}},"next":"kept"},"kept":{"wait":{},"timer":{"at":"now + 3600000","next":"done"}},"done":{"end":"done","undo":true},"refused":{"end":"refused"}}}
M5Lvn4reDYvPsmv0l58kIrbzDSue38TI8hEDIXyG0dI	1767614404658	{"name":"call.catalog.renameCategory","input":{"type":"object","properties":{"args":{"type":"object","properties":{"from":{"type":"string","minLength":1,"maxLength":255},"to":{"type":"string","minLength":1,"maxLength":255}},"required":["from","to"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"catalog.renameCategory","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
M7bmVFMObqmtMEtG86fhE4UVveGf5H621L_nPZv8mJg	1767614404658	{"name":"call.chat.say","input":{"type":"object","properties":{"args":{"type":"object","properties":{"to":{"type":"string","enum":["customer","staff","managers","owners"]},"words":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"type":"string"}},"blanks":{"type":"array","items":{"type":"object","properties":{"value":{"anyOf":[{"anyOf":[{"type":"string","maxLength":3000},{"type":"number"},{"type":"boolean"}]},{"type":"null"}]},"personal":{"anyOf":[{"type":"string","reference":true},{"type":"null"}]},"money":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string","pattern":"^[A-Z]{3}$"},"time":{"anyOf":[{"type":"integer","minimum":0,"maximum":253370764800000},{"type":"null"}]}},"additionalProperties":false}},"button":{"anyOf":[{"type":"string","enum":["menu","cart","orders"]},{"type":"null"}]},"customer":{"type":["string","null"]}},"required":["to","words","blanks","customer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"chat.say","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
MN2Cez43lUYNA01vJ-6E4IWfBH_cNsJUr88Q0F7lfXQ	1767614404658	{"name":"call.order.chase","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string"}},"required":["order"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"verdict":{"type":"string","enum":["wait","expired","unaccepted"]},"at":{"anyOf":[{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},{"type":"null"}]}},"required":["verdict","at"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"order.chase","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI	1767614404658	{"name":"payment","input":{"type":"object","properties":{"sale":{"type":"object","properties":{"payment":{"type":"string"},"method":{"type":"string","enum":["stripe","telegram","stars","cash","transfer"]},"title":{"type":"string"},"description":{"type":"string"},"amount":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"},"language":{"type":"string"},"since":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"expiresAt":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["payment","method","title","description","amount","currency","language","since","expiresAt"],"additionalProperties":false}},"required":["sale"],"additionalProperties":false},"fields":{"offer":{"type":"object","properties":{"reference":{"type":["string","null"]},"url":{"type":["string","null"]}},"required":["reference","url"],"additionalProperties":false},"withdrawn":{"type":"boolean"},"reason":{"type":"string"}},"events":{"paid":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}},"processing":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}},"closed":{"kind":"hint","schema":{"type":"object","properties":{"reason":{"type":"string"}},"required":["reason"],"additionalProperties":false}},"stop":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}}},"budget":{"steps":1000,"ms":null},"start":"starting","states":{"starting":{"call":{"tool":"payment.start","args":{"payment":"sale.payment"},"undo":{"tool":"payment.close","args":{"payment":"sale.payment","reason":"\\"stopped\\""}}},"next":"offering","refused":"unpaid"},"offering":{"call":{"tool":"payment.offer","args":"sale","save":"offer"},"next":"showing","refused":{"set":{"reason":"refusal.code"},"to":"closing"}},"showing":{"call":{"tool":"payment.show","args":{"payment":"sale.payment","offer":"offer"}},"next":"open","refused":"withdrawing"},"open":{"wait":{"paid":"paid","processing":"notingDelay","closed":{"set":{"reason":"event.reason"},"to":"closing"},"stop":"withdrawing"},"timer":{"at":"sale.expiresAt","next":"withdrawing"}},"withdrawing":{"call":{"tool":"payment.withdraw","args":{"payment":"sale.payment","method":"sale.method","reference":"offer.reference"},"save":"withdrawn"},"next":[{"when":"withdrawn","set":{"reason":"\\"stopped\\""},"to":"closing"},{"to":"undecided"}]},"undecided":{"wait":{"paid":"paid","processing":"notingDelay","closed":{"set":{"reason":"event.reason"},"to":"closing"}},"timer":{"at":"now + 20000","next":"withdrawing"}},"notingDelay":{"call":{"tool":"payment.noteDelay","args":{"payment":"sale.payment"}},"next":"clearing"},"clearing":{"wait":{"paid":"paid","closed":{"set":{"reason":"event.reason"},"to":"closing"}}},"closing":{"call":{"tool":"payment.close","args":{"payment":"sale.payment","reason":"reason"}},"next":"unpaid"},"paid":{"end":"paid"},"unpaid":{"end":"unpaid"}}}
NEFivJ1LnMBMEcOBZJipR7TejpruI1NugbNtmNxK8MA	1767614404658	{"name":"call.attention.settle","input":{"type":"object","properties":{"args":{"type":"object","properties":{"item":{"type":"integer","minimum":1,"maximum":2147483647},"action":{"type":"string"}},"required":["item","action"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"attention.settle","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
NqD1GNgtHDoVjnSDqDlM9ZKiTusPdCTCNe9ASs39YfM	1767614404658	{"name":"call.privacy.erase","input":{"type":"object","properties":{"args":{"type":"object","properties":{"customer":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"}},"required":["customer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"$ref":"#/$defs/Erasure","$defs":{"Erasure":{"type":"object","properties":{"status":{"type":"string","enum":["not_asked","waiting","erased"]},"waitsFor":{"type":"array","items":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}}},"required":["status","waitsFor"],"additionalProperties":false}}}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"privacy.erase","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
OAU6Jtu0HG8KXTn-hgCVunifIr3_ebABF7u1Uu28BM4	1767614404658	{"name":"call.report.schedule","input":{"type":"object","properties":{"args":{"type":"object","properties":{"kind":{"type":"string","enum":["sales","ledger","close","stock","documents"]},"every":{"type":"string","enum":["day","week","month"]},"format":{"anyOf":[{"type":"string","enum":["pdf","xlsx","csv","zip"]},{"type":"null"}]}},"required":["kind","every","format"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"report.schedule","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
ORfP8ufcqf-gaOd7PsexIIgaA7t7kyPa6EK13NwWopQ	1767614404658	{"name":"menus","input":{"type":"object","properties":{"language":{"type":"string"},"at":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["language","at"],"additionalProperties":false},"fields":{"round":{"type":"object","properties":{"after":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"done":{"type":"boolean"}},"required":["after","done"],"additionalProperties":false}},"events":{},"budget":{"steps":null,"ms":null},"start":"gathering","states":{"gathering":{"wait":{},"timer":{"at":"at","next":{"set":{"round":{"after":"0","done":"false"}},"to":"toppingUp"}}},"toppingUp":{"call":{"tool":"customer.rewordMenus","args":{"language":"language","after":"round.after"},"save":"round"},"next":[{"when":"round.done","to":"done"},{"to":"sending"}]},"sending":{"wait":{},"timer":{"at":"now + 15000","next":"toppingUp"}},"done":{"end":"done"}}}
OW7-wG5CR1vRm5iRDLjtHJAXzpHhMGYBoVtgBMFbQto	1767614404658	{"name":"call.webhook.send","input":{"type":"object","properties":{"args":{"type":"object","properties":{"flow":{"type":"string"},"state":{"type":"string"},"url":{"type":"string"},"at":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"data":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{}},"personal":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"personal":true}}},"required":["flow","state","url","at","data","personal"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"webhook.send","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
ObVp11Bxesri6Bmrk_7r3fz9yKIoKZiQYDCNKJE0teg	1767614404658	{"name":"call.wording.change","input":{"type":"object","properties":{"args":{"type":"object","properties":{"language":{"type":"string","enum":["ar","de","en","es","fa","id","pt-BR","ru","uk","uz"]},"key":{"type":"string","minLength":1,"maxLength":200},"text":{"anyOf":[{"type":"string","minLength":1,"maxLength":1000},{"type":"null"}]}},"required":["language","key","text"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"wording.change","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
PG5VSOGv4Ngj9TxddXt8RNC61rHmqEzjXdkwggP_nZc	1767614404658	{"name":"call.order.read","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string"}},"required":["order"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"number":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"customer":{"type":"string"},"status":{"type":"string"},"fulfilment":{"type":"string"},"method":{"type":"string"},"paid":{"type":"boolean"},"total":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"},"createdAt":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"lines":{"type":"array","items":{"type":"object","properties":{"product":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"variant":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"title":{"type":"string"},"quantity":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"unitPrice":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["product","variant","title","quantity","unitPrice"],"additionalProperties":false}},"name":{"reference":true,"type":["string","null"]},"address":{"reference":true,"type":["string","null"]},"phone":{"reference":true,"type":["string","null"]},"note":{"reference":true,"type":["string","null"]}},"required":["number","customer","status","fulfilment","method","paid","total","currency","createdAt","lines","name","address","phone","note"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"order.read","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
Pm-ZhFpzV2d1LUPgdPe7-a0l0-aBVJWP5SRwsZ7dPIg	1767614404658	{"name":"call.report.drop","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"report.drop","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
Qd4KiRwQot0yKqDVbvY9p9LL1BI471Y4bVywi680epg	1767614404658	{"name":"call.customer.setLanguage","input":{"type":"object","properties":{"args":{"type":"object","properties":{"customer":{"type":"string"},"language":{"type":"string","enum":["ar","de","en","es","fa","id","pt-BR","ru","uk","uz"]}},"required":["customer","language"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"customer.setLanguage","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
QshNqR9lexN_IIh17Qv8i1w2zNNijsLcNSeC2_H9kns	1767614404658	{"name":"call.refund.observe","input":{"type":"object","properties":{"args":{"type":"object","properties":{"charge":{"type":"string"},"reference":{"type":"string"},"refund":{"type":"string"},"amount":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"status":{"type":"string","enum":["pending","succeeded","failed"]},"madeAt":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["charge","reference","amount","status"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"refund.observe","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
S8zoXU7rLTh2ry8G9PFR9w6glgosF51drQPzueCwxtU	1767614404658	{"name":"call.charge.recordFees","input":{"type":"object","properties":{"args":{"type":"object","properties":{"fees":{"type":"array","items":{"type":"object","properties":{"charge":{"type":"string"},"amount":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"}},"required":["charge","amount","currency"],"additionalProperties":false}}},"required":["fees"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"charge.recordFees","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
SUsDZwUY1ZxsxtbC18ZAhvfBPgyV7ENzIYPMmNaed9M	1767614404658	{"name":"call.flow.noteProblem","input":{"type":"object","properties":{"args":{"type":"object","properties":{"problem":{"type":"string"}},"required":["problem"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"flow.noteProblem","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
UINlDN3IZFSQs8RdNTZy-oamjTr_wpvBi8qWpv01eIo	1767614404658	{"name":"call.shop.pause","input":{"type":"object","properties":{"args":{"type":"object","properties":{"paused":{"type":"boolean"}},"required":["paused"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"shop.pause","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
Uc2SLTxdveKsnBMev_MvyDmKf-mUJ3O98otk5MI_dKE	1767614404658	{"name":"report","input":{"type":"object","properties":{"id":{"type":"string"},"person":{"type":"string"},"wanted":{"type":"object","properties":{"kind":{"type":"string","enum":["sales","ledger","close","stock","documents"]},"format":{"type":"string","enum":["pdf","xlsx","csv","zip"]},"from":{"type":"string","format":"date","pattern":"^(?:(?:\\\\d\\\\d[2468][048]|\\\\d\\\\d[13579][26]|\\\\d\\\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\\\d|30)|(?:02)-(?:0[1-9]|1\\\\d|2[0-8])))$"},"to":{"type":"string","format":"date","pattern":"^(?:(?:\\\\d\\\\d[2468][048]|\\\\d\\\\d[13579][26]|\\\\d\\\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\\\d|30)|(?:02)-(?:0[1-9]|1\\\\d|2[0-8])))$"}},"required":["kind","format","from","to"],"additionalProperties":false},"language":{"type":"string"},"toChat":{"type":"boolean"}},"required":["id","person","wanted","language","toChat"],"additionalProperties":false},"fields":{"made":{"type":"object","properties":{"size":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"hash":{"type":"string"}},"required":["size","hash"],"additionalProperties":false},"problem":{"type":"object","properties":{"code":{"type":"string"},"detail":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"$ref":"#/$defs/__schema0"}}},"required":["code","detail"],"additionalProperties":false,"$defs":{"__schema0":{"anyOf":[{"type":"string"},{"type":"number"},{"type":"boolean"},{"type":"null"},{"type":"array","items":{"$ref":"#/$defs/__schema0"}},{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"$ref":"#/$defs/__schema0"}}]}}}},"events":{"discarded":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}}},"budget":{"steps":1000,"ms":null},"start":"opening","states":{"opening":{"call":{"tool":"report.open","args":{"id":"id","person":"person","wanted":"wanted","language":"language","toChat":"toChat"},"undo":{"tool":"report.drop","args":{"id":"id"}},"as":"starter"},"next":"making","refused":"refused"},"making":{"call":{"tool":"report.make","args":{"id":"id"},"save":"made"},"next":"delivering","refused":{"set":{"problem":"refusal"},"to":"failing"}},"delivering":{"call":{"tool":"report.deliver","args":{"id":"id","made":"made"}},"next":"kept"},"failing":{"call":{"tool":"report.fail","args":{"id":"id","problem":"problem"}},"next":"kept"},"kept":{"wait":{"discarded":"discarded"},"timer":{"at":"now + 604800000","next":"expired"}},"expired":{"end":"expired","undo":true},"discarded":{"end":"discarded"},"refused":{"end":"refused"}}}
UhA2lTVMGjfNrPK53l8CTHBDcN_BKjuOqZ9-1_4P-wg	1767614404658	{"name":"denial","input":{"type":"object","properties":{"about":{"type":"string"},"command":{"type":"string"},"rule":{"type":["string","null"]}},"required":["about","command","rule"],"additionalProperties":false},"fields":{},"events":{},"budget":{"steps":1000,"ms":null},"start":"denied","states":{"denied":{"end":"denied"}}}
UlDNQVOgEMxOfb9BFe9b7eg79sxudfpSnp2OwgUQnyo	1767614404658	{"name":"call.assistant.check","input":{"type":"object","properties":{"args":{"type":"object","properties":{"person":{"type":"string"},"confirmation":{"type":["string","null"]}},"required":["person","confirmation"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"string","enum":["waiting","declined","settled"]}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"assistant.check","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
W3w0ETb0R_ki07cMzpU2JueFSCSqAWCDd0VCYUWE18I	1767614404658	{"name":"call.order.move","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string"},"status":{"type":"string","enum":["awaiting_payment","processing","confirmed","preparing","ready","shipped","done","expired","cancelled"]},"tracking":{"anyOf":[{"type":"string","reference":true},{"type":"null"}]}},"required":["order","status","tracking"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"string","enum":["awaiting_payment","processing","confirmed","preparing","ready","shipped","done","expired","cancelled"]}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"order.move","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
WGpK6W61V7ryemGOKDj_7wZSLJh_xPXmwRw2pT0IkEc	1767614404658	{"name":"call.accounts.move","input":{"type":"object","properties":{"args":{"type":"object","properties":{"bot":{"type":["string","null"]},"stripe":{"type":["string","null"]}},"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"moved":{"type":"boolean"}},"required":["moved"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"accounts.move","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
WJ0f189SzS5qS0goKUOJJlq-YdGHwBjibR9sTL8zxSw	1767614404658	{"name":"call.order.stopPayment","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string"}},"required":["order"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"boolean"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"order.stopPayment","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
WXJzNCgdq0wShC8x8XqbWseqXJOGsvV0nwDx7NLHNg8	1767614404658	{"name":"call.report.fail","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"problem":{"type":"object","properties":{"code":{"type":"string"},"detail":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"$ref":"#/$defs/__schema0"}}},"required":["code","detail"],"additionalProperties":false}},"required":["id","problem"],"additionalProperties":false}},"required":["args"],"additionalProperties":false,"$defs":{"__schema0":{"anyOf":[{"type":"string"},{"type":"number"},{"type":"boolean"},{"type":"null"},{"type":"array","items":{"$ref":"#/$defs/__schema0"}},{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"$ref":"#/$defs/__schema0"}}]}}},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"report.fail","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
WqO88sVr_0u_aS1gNzqiUpukqN1qZfF14kZPEVsM2aY	1767614404658	{"name":"call.support.reply","input":{"type":"object","properties":{"args":{"type":"object","properties":{"conversation":{"type":"string"},"customer":{"type":"string"},"key":{"type":"string"},"text":{"type":"string","reference":true},"order":{"type":["string","null"]}},"required":["conversation","customer","key","text","order"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"support.reply","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
XAu2Yc7zhnd3YyZyNfPrmFieVYD3DAXdeiJKATj2S9g	1767614404658	{"name":"call.journal.seal","input":{"type":"object","properties":{"args":{"type":"object","properties":{},"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"$ref":"#/$defs/Seal","$defs":{"Seal":{"type":"object","properties":{"number":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"digest":{"type":"string"},"previous":{"type":["string","null"]},"at":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"sessions":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["number","digest","previous","at","sessions"],"additionalProperties":false}}}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"journal.seal","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
XadzWB4i4n8pcYEs8GCBp9Da1VzYS9K2lzOvD11OqKo	1767614404658	{"name":"call.cart.choose","input":{"type":"object","properties":{"args":{"type":"object","properties":{"fulfilment":{"type":"string","enum":["pickup","delivery"]},"zone":{"anyOf":[{"type":"string","pattern":"^[\\\\w.-]{1,40}$"},{"type":"null"}]},"slot":{"anyOf":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"null"}]},"postcode":{"anyOf":[{"type":"string","minLength":1,"maxLength":12,"personal":true},{"type":"null"}]},"coupon":{"anyOf":[{"type":"string","minLength":1,"maxLength":40},{"type":"null"}]},"address":{"anyOf":[{"type":"string","minLength":1,"maxLength":300,"personal":true},{"type":"null"}]},"phone":{"anyOf":[{"type":"string","minLength":1,"maxLength":40,"personal":true},{"type":"null"}]},"note":{"anyOf":[{"type":"string","minLength":1,"maxLength":2000,"personal":true},{"type":"null"}]},"company":{"anyOf":[{"type":"string","minLength":1,"maxLength":200,"personal":true},{"type":"null"}]},"taxId":{"anyOf":[{"type":"string","minLength":1,"maxLength":60,"personal":true},{"type":"null"}]},"customer":{"type":"string"}},"required":["customer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"cart.choose","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
XhPFguq3VE3aAG5Myev0UllK8rWS1KzwPJ0fR-OaKbM	1767614404658	{"name":"call.assistant.act","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"round":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["id","round"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":["string","null"]}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"assistant.act","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
Y3Wy-Fmbey7KMTO8tsfclgICvHw3p2fKuMVcKQHuA3s	1767614404658	{"name":"call.refund.request","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"},"what":{"anyOf":[{"type":"object","properties":{"all":{"type":"boolean","const":true}},"required":["all"],"additionalProperties":false},{"type":"object","properties":{"lines":{"maxItems":100,"type":"array","items":{"type":"object","properties":{"index":{"type":"integer","minimum":0,"maximum":9007199254740991},"quantity":{"type":"integer","minimum":1,"maximum":999}},"required":["index","quantity"],"additionalProperties":false}},"delivery":{"type":"boolean"}},"required":["lines"],"additionalProperties":false},{"type":"object","properties":{"amount":{"type":"integer","minimum":1,"maximum":9007199254740991}},"required":["amount"],"additionalProperties":false}]},"reason":{"anyOf":[{"type":"string","minLength":1,"maxLength":500,"personal":true},{"type":"null"}]},"restock":{"type":"boolean"}},"required":["order","what","reason","restock"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"id":{"type":"string"},"amount":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["id","amount"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"refund.request","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
_WFP20Z3pWeQ9xkC8AAEbazXKtx3y5oWj-_uvvGOBBA	1767614404658	{"name":"call.refund.confirm","input":{"type":"object","properties":{"args":{"type":"object","properties":{"refund":{"type":"string"}},"required":["refund"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"refund.confirm","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
__g6ZX5KWzV1RFvS2Hp3d9AQiNDCCXmpNEPxL7sYseQ	1767614404658	{"name":"call.flow.readAnswer","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"flow.readAnswer","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
_j3ciT-dLNgohDgzImz_uXXepi4LOm26GLVvhWotmLM	1767614404658	{"name":"call.attention.raise","input":{"type":"object","properties":{"args":{"type":"object","properties":{"session":{"type":"string"},"incident":{"type":"object","properties":{"kind":{"type":"string","enum":["parked","leftover","uncertain"]},"detail":{"type":"string"}},"required":["kind","detail"],"additionalProperties":false}},"required":["session","incident"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"attention.raise","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
bSZdKCwLeT99tEh9URj8eVVHpaeK_B5mKfHHQK0KAC0	1767614404658	{"name":"call.catalog.remove","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"integer","minimum":1,"maximum":2147483647}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"catalog.remove","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
bXbAp0torkT15A8SuAvArOROqk5fYzFcZfVjRQ54iRY	1767614404658	{"name":"call.assistant.think","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"round":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["id","round"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"wants":{"type":"string","enum":["act","answer","handOver"]},"reply":{"type":"string","reference":true}},"required":["wants","reply"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"assistant.think","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
cjkDInackIQKdRLARrsMWES1vkSluNOZ9suvn1PN9HM	1767614404658	{"name":"call.policy.save","input":{"type":"object","properties":{"args":{"type":"object","properties":{"policy":{"type":"object","properties":{"refunds":{"default":{"roles":["manager"],"limits":{},"approveAbove":null},"type":"object","properties":{"roles":{"default":["manager"],"maxItems":2,"type":"array","items":{"type":"string","enum":["staff","manager"]}},"limits":{"default":{},"type":"object","properties":{"staff":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"type":"integer","minimum":0,"maximum":99999999999}},"manager":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"type":"integer","minimum":0,"maximum":99999999999}}},"additionalProperties":false},"approveAbove":{"default":null,"anyOf":[{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"type":"integer","minimum":0,"maximum":99999999999}},{"type":"null"}]}},"required":["roles","limits","approveAbove"],"additionalProperties":false},"secondPerson":{"default":[],"maxItems":5,"type":"array","items":{"type":"string","enum":["products","coupons","broadcasts","cancellations","settings"]}},"rules":{"default":[],"maxItems":50,"type":"array","items":{"type":"object","properties":{"id":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"},"tools":{"minItems":1,"maxItems":50,"type":"array","items":{"type":"string","maxLength":100}},"when":{"default":"true","type":"string","minLength":1,"maxLength":1000},"effect":{"type":"string","enum":["deny","approve"]}},"required":["id","when","effect"],"additionalProperties":false}},"trustModel":{"default":[],"maxItems":50,"type":"array","items":{"type":"string","maxLength":100}}},"required":["refunds","secondPerson","rules","trustModel"],"additionalProperties":false},"after":{"type":"integer","minimum":0,"maximum":9007199254740991}},"required":["policy"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"version":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["version"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"policy.save","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
dEbLG3T4oMziChfPAsX4_j5hPS9LhjwDxXt_WdaqwqU	1767614404658	{"name":"call.report.deliver","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"made":{"type":"object","properties":{"size":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"hash":{"type":"string"}},"required":["size","hash"],"additionalProperties":false}},"required":["id","made"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"report.deliver","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
fOlS_BRTmM8oDLAKh9mG9HMEVvrQmrH13-hZUzUNGic	1767614404658	{"name":"call.restore.noteSearch","input":{"type":"object","properties":{"args":{"type":"object","properties":{},"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"restore.noteSearch","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
fbihFrzX59zyGXjhAQblozligtIhtXAydXlGAkKoXGM	1767614404658	{"name":"call.privacy.withdraw","input":{"type":"object","properties":{"args":{"type":"object","properties":{"customer":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"}},"required":["customer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"privacy.withdraw","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
fc27NBqu-bgur8NiWWbHTVtmm6qjIRQVv1nidJN7H7o	1767614404658	{"name":"call.staff.join","input":{"type":"object","properties":{"args":{"type":"object","properties":{"customer":{"type":"string"},"hash":{"type":"string"}},"required":["customer","hash"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"role":{"type":"string","enum":["customer","staff","manager","accountant","owner"]}},"required":["role"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"staff.join","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
fodC9GQJbr2z3o5v05OnBUH7A-XoiQXs0ndwGBS142s	1767614404658	{"name":"call.refund.record","input":{"type":"object","properties":{"args":{"type":"object","properties":{"refund":{"type":"string"},"outcome":{"type":"object","properties":{"status":{"type":"string","enum":["pending","succeeded","failed"]},"reference":{"type":["string","null"]}},"required":["status","reference"],"additionalProperties":false},"problem":{"type":["string","null"]}},"required":["refund","outcome","problem"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"refund.record","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
g9VnVyTPixICRYNVnAr2mxW2wtZXSga6LGFZAzq9erY	1767614404658	{"name":"call.refund.repeat","input":{"type":"object","properties":{"args":{"type":"object","properties":{"refund":{"type":"string"},"handedOver":{"type":"boolean"}},"required":["refund","handedOver"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"refund.repeat","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
gcPB3mejnU1lxwZPUomr95QOZ0E8NX7t2yE9SAY0vmE	1767614404658	{"name":"call.cart.read","input":{"type":"object","properties":{"args":{"type":"object","properties":{"customer":{"type":"string"}},"required":["customer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"revision":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"count":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"subtotal":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"lines":{"type":"array","items":{"type":"object","properties":{"product":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"variant":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"title":{"type":"string"},"quantity":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"unitPrice":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["product","variant","title","quantity","unitPrice"],"additionalProperties":false}}},"required":["revision","count","subtotal","lines"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"cart.read","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
gp6BpdxcJ1swEikZvwr8OK6-CwbRExM8K2GnHodIY68	1767614404658	{"name":"call.import.show","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"staged":{"type":"object","properties":{"hash":{"type":"string"},"chunks":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"},"sound":{"type":"boolean"}},"required":["hash","chunks","currency","sound"],"additionalProperties":false}},"required":["id","staged"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"import.show","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
i4d7EeMbitj0B85yjathC2kbgNO55gvW4ooykc-X08w	1767614404658	{"name":"call.order.refundAll","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string"}},"required":["order"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"order.refundAll","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
jKuBH9BBZAMWurmYl59qlVegD0-qUf9dM6v3j9r05yg	1767614404658	{"name":"call.refund.send","input":{"type":"object","properties":{"args":{"type":"object","properties":{"refund":{"type":"string"},"method":{"type":"string","enum":["stripe","telegram","stars","cash","transfer"]},"charge":{"type":"string"},"amount":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"},"since":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"telegram":{"anyOf":[{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991,"personal":true},{"type":"null"}]}},"required":["refund","method","charge","amount","currency","since","telegram"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"status":{"type":"string","enum":["pending","succeeded","failed"]},"reference":{"type":["string","null"]}},"required":["status","reference"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"refund.send","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
kLFyP9TUqsVlwDp3IbVst45g0aSr3ea3kO02v3bnBEI	1767614404658	{"name":"call.settings.setCurrency","input":{"type":"object","properties":{"args":{"type":"object","properties":{"currency":{"type":"string"},"relabel":{"type":"boolean"}},"required":["currency"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"settings.setCurrency","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
kM79vrdrjeoVgkpqUKG-Mm_ktj1x3aMqnTi7Ru0iOvk	1767614404658	{"name":"call.order.offer","input":{"type":"object","properties":{"args":{"type":"object","properties":{"customer":{"type":"string"},"title":{"type":"string","minLength":1,"maxLength":100},"amount":{"type":"integer","minimum":1,"maximum":99999999999},"days":{"type":"integer","minimum":1,"maximum":365},"note":{"reference":true,"type":["string","null"]}},"required":["customer","title","amount","days"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"total":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["total"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"order.offer","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
kSHVTYDwskbhDu4AEptVLzCWHP1qkpoLYq0IO4leInM	1767614404658	{"name":"call.catalog.setSoldOut","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"integer","minimum":1,"maximum":2147483647},"variant":{"type":"integer","minimum":1,"maximum":2147483647},"soldOut":{"type":"boolean"}},"required":["id","soldOut"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"catalog.setSoldOut","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
kwVg2eI-UgC-QxwnwPvNdiAwc3DhsBgCt5EbF3NdRBs	1767614404658	{"name":"call.coupon.issue","input":{"type":"object","properties":{"args":{"type":"object","properties":{"percent":{"type":"integer","minimum":1,"maximum":100},"days":{"type":"integer","minimum":1,"maximum":365}},"required":["percent","days"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"code":{"type":"string"},"endsAt":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["code","endsAt"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"coupon.issue","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
lJ10MaXUD0JQrv14neD6CUSj3QyxyfKsd5WSBwGdY2M	1767614404658	{"name":"call.support.close","input":{"type":"object","properties":{"args":{"type":"object","properties":{"conversation":{"type":"string"},"customer":{"type":"string"}},"required":["conversation","customer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"support.close","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
lgcxEj8a32YPdpKEqma8PiA0WsjX4rhVxdbw8y3Wd00	1767614404658	{"name":"call.model.write","input":{"type":"object","properties":{"args":{"type":"object","properties":{"task":{"type":"string","minLength":1,"maxLength":4000},"text":{"anyOf":[{"type":"string","reference":true,"spoken":true},{"type":"null"}]},"data":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{}}},"required":["task"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"string","personal":true}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"model.write","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
lphHA8dIjWYKIAQjEJC9Iz_pt1W9q44ozhDwDbK4LKs	1767614404658	{"name":"call.import.apply","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"staged":{"type":"object","properties":{"hash":{"type":"string"},"chunks":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"},"sound":{"type":"boolean"}},"required":["hash","chunks","currency","sound"],"additionalProperties":false}},"required":["id","staged"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"import.apply","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
lyJv2R16WHhwTYzpGLNfeLt6Zxmjkud33znZWwKMEhc	1767614404658	{"name":"reportSchedule","input":{"type":"object","properties":{"id":{"type":"string"}},"required":["id"],"additionalProperties":false},"fields":{"due":{"type":"object","properties":{"on":{"type":"boolean"},"at":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["on","at"],"additionalProperties":false}},"events":{"stopped":{"kind":"hint","schema":{"type":"object","properties":{},"additionalProperties":false}}},"budget":{"steps":null,"ms":null},"start":"catchingUp","states":{"catchingUp":{"call":{"tool":"report.catchUp","args":{"id":"id"},"save":"due"},"next":[{"when":"due.on","to":"sleeping"},{"to":"stopped"}]},"sleeping":{"wait":{"stopped":"stopped"},"timer":{"at":"due.at","next":"catchingUp"}},"stopped":{"end":"stopped"}}}
mBHUhQ25VEwaq-FF5ToKQpVcP7-9GqDJvSCw-uyspgQ	1767614404658	{"name":"call.restore.confirm","input":{"type":"object","properties":{"args":{"type":"object","properties":{"step":{"type":"string","enum":["payments","orders","staff","erasures","keys","sends"]}},"required":["step"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"restore.confirm","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
mL6cq_EE-JkHMZ4NbkCzHkjPOhqv0lHnEjL4fjGr7Ig	1767614404658	{"name":"call.approval.record","input":{"type":"object","properties":{"args":{"type":"object","properties":{"hash":{"type":"string"},"held":{"type":"object","properties":{"session":{"type":"string"},"request":{"type":"object","properties":{"tool":{"type":"string"},"args":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{}},"actor":{"type":"object","properties":{"role":{"type":"string"},"id":{"type":"string"}},"required":["role","id"],"additionalProperties":false},"origins":{"type":"array","items":{"type":"string","enum":["staff","customer","provider","model"]}}},"required":["tool","args","actor","origins"],"additionalProperties":false},"context":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{}},"awaits":{"type":"string","enum":["confirmation","approval"]},"person":{"type":"object","properties":{"role":{"type":"string"},"id":{"type":"string"}},"required":["role","id"],"additionalProperties":false},"rule":{"type":"string"},"until":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["session","request","context","awaits","person","rule","until"],"additionalProperties":false},"ended":{"type":"object","properties":{"code":{"type":"string"},"detail":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{}},"command":{"type":"boolean"}},"required":["code","detail","command"],"additionalProperties":false}},"required":["hash"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"approval.record","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
nEBaI99jNJKjHvEPWcLgWbVPrq6L40-gCyRpUg9qktc	1767614404658	{"name":"call.report.discard","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"report.discard","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
oDRirQ4mXvZuMtQI7ReMCKCBoGH7RGD4Y3sJA9rjszM	1767614404658	{"name":"call.dispute.record","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"charge":{"type":"string"},"stage":{"type":"string"},"amount":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"dueBy":{"anyOf":[{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},{"type":"null"}]},"seenAt":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"fees":{"type":"array","items":{"type":"object","properties":{"id":{"type":"string"},"amount":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"}},"required":["id","amount","currency"],"additionalProperties":false}}},"required":["id","charge","stage","amount","dueBy","seenAt"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"dispute.record","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
oDUEq3WN0BpodJ7RrZDEwuOX0oJSxwPSviTbjEP9LL0	1767614404658	{"name":"call.flow.answer","input":{"type":"object","properties":{"args":{"type":"object","properties":{"choice":{"type":"integer","minimum":0,"maximum":9007199254740991},"typed":{"type":"string","minLength":1,"maxLength":2000,"personal":true},"id":{"type":"integer","minimum":1,"maximum":2147483647}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"flow.answer","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
oEpeaRs14nzXYgcKDi3CfXWd4hCxNy1CO5bD_do6Nf4	1767614404658	{"name":"call.restore.emptyPools","input":{"type":"object","properties":{"args":{"type":"object","properties":{},"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"restore.emptyPools","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
oXpXRnnmGijuUWMBbfHUdDT6Foe59C6CWOuF89APglU	1767614404658	{"name":"call.order.place","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"customer":{"type":"string"},"method":{"type":"string","enum":["stripe","telegram","stars","cash","transfer"]},"fulfilment":{"type":"string","enum":["pickup","delivery","digital","counter"]},"expectedTotal":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"slot":{"anyOf":[{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},{"type":"null"}]},"items":{"type":"array","items":{"type":"object","properties":{"variant":{"type":"integer","minimum":1,"maximum":2147483647},"quantity":{"type":"integer","minimum":0,"maximum":999},"extras":{"maxItems":50,"type":"array","items":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"}}},"required":["variant","quantity","extras"],"additionalProperties":false}},"offer":{"default":null,"type":["string","null"]}},"required":["id","customer","method","fulfilment","expectedTotal","slot","items","offer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"order.place","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
oe7oaAQZEu6s8rfROAF1pYfTgvDK5qX1ZBbMfjkijcM	1767614404658	{"name":"call.restore.finish","input":{"type":"object","properties":{"args":{"type":"object","properties":{},"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"restore.finish","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
oz9Uyeo6OGC3qUFFtHH_JRRlJBqfQ7B3D5HEd3TBlt8	1767614404658	{"name":"call.document.issueReceipt","input":{"type":"object","properties":{"args":{"type":"object","properties":{"order":{"type":"string"}},"required":["order"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"document.issueReceipt","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
pHEYnJVT2pmCKI1KHZAiMSaTB_cDEb5ZZyc8_alBdvE	1767614404658	{"name":"call.staff.setRole","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"},"role":{"type":"string","enum":["customer","staff","manager","accountant","owner"]}},"required":["id","role"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"staff.setRole","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
q8QRfk4IfMhsFYTf22OfnYlVQYl6nnKf5DoDICPy99Q	1767614404658	{"name":"call.restore.dropSends","input":{"type":"object","properties":{"args":{"type":"object","properties":{},"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"restore.dropSends","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
qMNo7CVD1CHT8QnInudQlsvZaEICg2uTGhIuEvGfWqQ	1767614404658	{"name":"call.backups.report","input":{"type":"object","properties":{"args":{"type":"object","properties":{"news":{"type":"string","enum":["failed","mended","reminder"]}},"required":["news"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"backups.report","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
qRgMwU99yENdGWnJZ-jD0cZ9D9jc7OeSDVGpbt1yEWU	1767614404658	{"name":"call.customer.sync","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"change":{"type":"string","enum":["cart","language"]}},"required":["id","change"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"customer.sync","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
qjjAOsw5ctxbbh1YLWrAZvjQerks-z1NlAezq7xRcCY	1767614404658	{"name":"call.charge.record","input":{"type":"object","properties":{"args":{"type":"object","properties":{"payment":{"type":"string"},"reference":{"type":"string"},"amount":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"type":"string"}},"required":["payment","reference","amount","currency"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"charge.record","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
sF9zpn7hrEKokI4fKUBa1UH5vMZ5r7OyWgXrE7pYhfg	1767614404658	{"name":"call.charge.giveBack","input":{"type":"object","properties":{"args":{"type":"object","properties":{"charge":{"type":"string"}},"required":["charge"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"charge.giveBack","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI	1767614404658	{"name":"call.cart.setItem","input":{"type":"object","properties":{"args":{"type":"object","properties":{"variant":{"type":"integer","minimum":1,"maximum":2147483647},"quantity":{"type":"integer","minimum":0,"maximum":999},"extras":{"maxItems":50,"type":"array","items":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"}},"customer":{"type":"string"}},"required":["variant","quantity","customer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"cart.setItem","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
sjrSxi_AfuUiTwWs7kd4SPTgTrN8HfEPF1Xo8B9kEGc	1767614404658	{"name":"call.catalog.save","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"integer","minimum":1,"maximum":2147483647},"product":{"type":"object","properties":{"title":{"type":"string","minLength":1,"maxLength":255},"description":{"anyOf":[{"type":"string","const":""},{"type":"string","minLength":1,"maxLength":20000}]},"category":{"anyOf":[{"type":"string","minLength":1,"maxLength":255},{"type":"null"}]},"hidden":{"type":"boolean"},"options":{"maxItems":3,"type":"array","items":{"type":"string","minLength":1,"maxLength":255}},"pictures":{"maxItems":250,"type":"array","items":{"type":"string","minLength":1,"maxLength":2048}},"taxRate":{"anyOf":[{"type":"integer","minimum":0,"maximum":1000000},{"type":"null"}]},"extras":{"maxItems":10,"type":"array","items":{"type":"object","properties":{"title":{"type":"string","minLength":1,"maxLength":255},"min":{"type":"integer","minimum":0,"maximum":20},"max":{"type":"integer","minimum":1,"maximum":20},"choices":{"minItems":1,"maxItems":30,"type":"array","items":{"type":"object","properties":{"id":{"type":"string","pattern":"^[\\\\w.-]{1,40}$"},"title":{"type":"string","minLength":1,"maxLength":255},"price":{"type":"integer","minimum":0,"maximum":99999999999}},"required":["id","title","price"],"additionalProperties":false}}},"required":["title","min","max","choices"],"additionalProperties":false}},"translations":{"type":"object","propertyNames":{"type":"string","enum":["ar","de","en","es","fa","id","pt-BR","ru","uk","uz"]},"additionalProperties":{"type":"object","properties":{"title":{"type":"string","minLength":1,"maxLength":255},"description":{"type":"string","minLength":1,"maxLength":20000},"names":{"type":"object","propertyNames":{"type":"string","minLength":1,"maxLength":255},"additionalProperties":{"type":"string","minLength":1,"maxLength":255}}},"additionalProperties":false}},"variants":{"minItems":1,"maxItems":2048,"type":"array","items":{"type":"object","properties":{"id":{"type":"integer","minimum":1,"maximum":2147483647},"values":{"maxItems":3,"type":"array","items":{"type":"string","minLength":1,"maxLength":255}},"sku":{"anyOf":[{"type":"string","minLength":1,"maxLength":255},{"type":"null"}]},"price":{"type":"integer","minimum":0,"maximum":99999999999},"compareAt":{"anyOf":[{"type":"integer","minimum":0,"maximum":99999999999},{"type":"null"}]},"stock":{"anyOf":[{"type":"integer","minimum":-1000000000,"maximum":1000000000},{"type":"null"}]},"stockWas":{"anyOf":[{"type":"integer","minimum":-1000000000,"maximum":1000000000},{"type":"null"}]},"oversell":{"type":"boolean"},"picture":{"anyOf":[{"type":"string","minLength":1,"maxLength":2048},{"type":"null"}]},"digital":{"anyOf":[{"oneOf":[{"type":"object","properties":{"stars":{"type":"integer","minimum":1,"maximum":100000},"type":{"type":"string","const":"key"}},"required":["stars","type"],"additionalProperties":false},{"type":"object","properties":{"stars":{"type":"integer","minimum":1,"maximum":100000},"type":{"type":"string","const":"link"},"url":{"type":"string","maxLength":2000,"format":"uri","personal":true}},"required":["stars","type","url"],"additionalProperties":false},{"type":"object","properties":{"stars":{"type":"integer","minimum":1,"maximum":100000},"type":{"type":"string","const":"file"},"file":{"type":"string","pattern":"^[0-9a-f]{64}$"},"fileName":{"type":"string","minLength":1,"maxLength":120}},"required":["stars","type","file","fileName"],"additionalProperties":false}]},{"type":"null"}]}},"required":["values","sku","price","compareAt","oversell","picture","digital"],"additionalProperties":false}}},"required":["title","description","category","hidden","options","pictures","taxRate","extras","variants"],"additionalProperties":false},"revision":{"type":"string","maxLength":64}},"required":["product"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"id":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"variants":{"type":"array","items":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}}},"required":["id","variants"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"catalog.save","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
tVkwynpp_G7lCQLh3tACk61pUEGuMdGERDHtrjirbyE	1767614404658	{"name":"call.stripe.lookUp","input":{"type":"object","properties":{"args":{"type":"object","properties":{"event":{"type":"string"},"object":{"type":"string","enum":["checkout","intent"]},"id":{"type":"string"}},"required":["event","object","id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"stripe.lookUp","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
tY5OgmBw2C6TI2UUYPDTzv_DmLOGBcMvmyU8PiOQQKc	1767614404658	{"name":"call.group.unlink","input":{"type":"object","properties":{"args":{"type":"object","properties":{},"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"group.unlink","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
t_s4esdOaayuovYKpPI6tcO8cPtTBANzkiqaU6W00AU	1767614404658	{"name":"call.restore.begin","input":{"type":"object","properties":{"args":{"type":"object","properties":{"backupAt":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"series":{"type":"string"}},"required":["backupAt","series"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"restore.begin","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
tcVW00D4dRAbtNhN1Ej_dHZs2RChNL_vaI6hoDYfLbk	1767614404658	{"name":"call.catalog.orderCategories","input":{"type":"object","properties":{"args":{"type":"object","properties":{"names":{"minItems":1,"maxItems":5000,"type":"array","items":{"type":"string","minLength":1,"maxLength":255}}},"required":["names"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"catalog.orderCategories","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
uBLizY46-hg5zrWBhfFyS-oX5mJCpeTSmffyvY-wYh4	1767614404658	{"name":"call.staff.revoke","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"integer","minimum":1,"maximum":2147483647}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"staff.revoke","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
uaDyGBbFzkLJjefVKU2K9XUHvsb3IWBrOdgVsQp8sa0	1767614404658	{"name":"call.product.read","input":{"type":"object","properties":{"args":{"type":"object","properties":{"variant":{"type":"integer","minimum":1,"maximum":2147483647}},"required":["variant"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"product":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"title":{"type":"string"},"price":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"available":{"anyOf":[{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},{"type":"null"}]}},"required":["product","title","price","available"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"product.read","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
v6qdcyCKLk2AdJ0aNJjom1pYTOZipx9RHD1I6ILWoIU	1767614404658	{"name":"call.customer.read","input":{"type":"object","properties":{"args":{"type":"object","properties":{"customer":{"type":"string"}},"required":["customer"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"name":{"type":"string","reference":true},"language":{"type":"string"},"role":{"type":"string"},"subscribed":{"type":"boolean"},"orders":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["name","language","role","subscribed","orders"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"customer.read","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
vjkSlIZXYziqJ49uhTtW9UFvtsacnSzLadayNRg2CBc	1767614404658	{"name":"call.catalog.translateCategory","input":{"type":"object","properties":{"args":{"type":"object","properties":{"name":{"type":"string","minLength":1,"maxLength":255},"titles":{"type":"object","propertyNames":{"type":"string","enum":["ar","de","en","es","fa","id","pt-BR","ru","uk","uz"]},"additionalProperties":{"type":"string","minLength":1,"maxLength":255}}},"required":["name","titles"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"catalog.translateCategory","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
w55LDKD_k8WSSXccRF-ir2rLm9gG9mytJmrBULMFYmU	1767614404658	{"name":"call.catalog.addKeys","input":{"type":"object","properties":{"args":{"type":"object","properties":{"variant":{"type":"integer","minimum":1,"maximum":2147483647},"keys":{"minItems":1,"maxItems":5000,"type":"array","items":{"type":"string","minLength":1,"maxLength":500},"personal":true}},"required":["variant","keys"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","properties":{"added":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["added"],"additionalProperties":false}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"catalog.addKeys","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
wHXTMCRIRVEZgq9quRzSo-r9pTszYvPHfD26KuYXOME	1767614404658	{"name":"call.staff.invite","input":{"type":"object","properties":{"args":{"type":"object","properties":{"hash":{"type":"string"},"role":{"type":"string","enum":["staff","manager","accountant","owner"]}},"required":["hash","role"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"staff.invite","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
wRHVt8jhsoxMvAAdoxZVux1hoPE0hg-CAQwqBPV7fVQ	1767614404658	{"name":"call.payment.close","input":{"type":"object","properties":{"args":{"type":"object","properties":{"payment":{"type":"string"},"reason":{"type":"string"}},"required":["payment","reason"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"payment.close","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
wz4US2RYvEdFv4r68rA6Bfy_DJe3AGz4izlen-sJIaE	1767614404658	{"name":"call.support.write","input":{"type":"object","properties":{"args":{"type":"object","properties":{"conversation":{"type":"string"},"customer":{"type":"string"},"key":{"type":"string"},"text":{"type":"string","reference":true},"order":{"type":["string","null"]}},"required":["conversation","customer","key","text","order"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"support.write","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
x8tniqKzMAi_U4rAiIP1_wMK1JhLWAWvZ7X4auDwDMM	1767614404658	{"name":"call.model.extract","input":{"type":"object","properties":{"args":{"type":"object","properties":{"task":{"type":"string","minLength":1,"maxLength":4000},"text":{"anyOf":[{"type":"string","reference":true,"spoken":true},{"type":"null"}]},"data":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{}},"fields":{"type":"object","propertyNames":{"type":"string","pattern":"^[a-z]\\\\w{0,39}$"},"additionalProperties":{"anyOf":[{"type":"object","properties":{"enum":{"minItems":1,"maxItems":100,"type":"array","items":{"type":"string","minLength":1,"maxLength":100}}},"required":["enum"],"additionalProperties":false},{"type":"object","properties":{"type":{"type":"string","const":"boolean"}},"required":["type"],"additionalProperties":false},{"type":"object","properties":{"type":{"type":"string","const":"integer"},"minimum":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"maximum":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["type"],"additionalProperties":false}]}}},"required":["task","fields"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{}}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"model.extract","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
xwk4L0SOYFXMNSZPQ9VzHLyISa2am2-XRb0KgQgCcWE	1767614404658	{"name":"call.customer.save","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"telegram":{"type":"string","reference":true},"name":{"type":"string","reference":true},"language":{"type":"string"}},"required":["id","telegram","name","language"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"customer.save","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
yXJEkUSI3lNx-htwkopm-l-IQ5Qf_phCwCptKt64ZPw	1767614404658	{"name":"call.flow.switch","input":{"type":"object","properties":{"args":{"type":"object","properties":{"name":{"type":"string","pattern":"^[a-z][a-z\\\\d-]{0,29}$"},"running":{"type":"boolean"}},"required":["name","running"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"flow.switch","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
yZeck3BEZxKQlDJlBOLFVOLAJ2zmeCNBQ2MeYJ8iWbQ	1767614404658	{"name":"call.import.open","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"},"options":{"type":"object","properties":{"stock":{"type":"boolean"},"pictures":{"type":"boolean"},"map":{"type":"object","propertyNames":{"type":"string","enum":["title","price","compareAt","category","description","sku","stock","option1","option2","option3","pictures","visible","currency","handle"]},"additionalProperties":{"type":"string","maxLength":255}}},"required":["stock","pictures","map"],"additionalProperties":false}},"required":["id","options"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"import.open","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
yi_D6Lm1GxGW-UoP5n4YrCeLAJ_-myzVoVNfbSo4vRg	1767614404658	{"name":"call.broadcast.cancel","input":{"type":"object","properties":{"args":{"type":"object","properties":{"id":{"type":"string"}},"required":["id"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"null"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"broadcast.cancel","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
zGq07hEw8Vzvffr_iVMu8D4wvBveIo6CW5khyvs6k5E	1767614404658	{"name":"call.model.choose","input":{"type":"object","properties":{"args":{"type":"object","properties":{"task":{"type":"string","minLength":1,"maxLength":4000},"text":{"anyOf":[{"type":"string","reference":true,"spoken":true},{"type":"null"}]},"data":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{}},"answers":{"minItems":1,"maxItems":100,"type":"array","items":{"type":"string","minLength":1,"maxLength":100}}},"required":["task","answers"],"additionalProperties":false}},"required":["args"],"additionalProperties":false},"fields":{"result":{"type":"string"}},"events":{},"budget":{"steps":1000,"ms":null},"start":"calling","states":{"calling":{"call":{"tool":"model.choose","args":"args","save":"result","as":"starter"},"next":"done","refused":"refused"},"done":{"end":"done"},"refused":{"end":"refused"}}}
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
start:payment:07a9f431d74e9eb0e592.1	\N	\N
start:call.charge.record:40071e15a3207ee810fbb6e1d8d25962	\N	\N
call.charge.record:40071e15a3207ee810fbb6e1d8d25962#1.0	\N	\N
call.charge.record:40071e15a3207ee810fbb6e1d8d25962#1.1	\N	\N
start:payment:53bb1f455cc6731eaece.1	\N	\N
start:call.charge.record:73df665fe81bfce5a6173e39a71e0470	\N	\N
call.charge.record:73df665fe81bfce5a6173e39a71e0470#1.0	\N	\N
call.charge.record:73df665fe81bfce5a6173e39a71e0470#1.1	\N	\N
start:payment:e661cdb4255f49fb625d.1	\N	\N
start:call.charge.record:fda1a1c9da01f105873d8ed73dd24124	\N	\N
call.charge.record:fda1a1c9da01f105873d8ed73dd24124#1.0	\N	\N
call.charge.record:fda1a1c9da01f105873d8ed73dd24124#1.1	\N	\N
start:refund:53bb1f455cc6731eaece.r1	\N	\N
start:call.document.followRefund:53bb1f455cc6731eaece.r1.succeeded	\N	\N
start:payment:1f4f49ac156dc0658155.1	\N	\N
start:payment:19775084bf74bfbffa4b.1	\N	\N
start:call.approval.record:8s4NUIApx_kk0ydDUvzodMcrEH5-80gHPE6KJyeLaQk.held	\N	\N
\.


--
-- Data for Name: installation; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.installation ("only", id, demo, key_check, created_at, bot, stripe) FROM stdin;
1	b735d76b-3b36-410e-add3-7543e1b77734	f	55be9d0310f23f229bb5f21908bd9d702754e15714136746b462a1405fc24266	1767614404215	7000000001	acct_1Demo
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
call.staff.invite:2554d196-4f51-481f-9f27-527e8e285c5d	1	{"calls":[{"actor":{"id":"operator","role":"owner"},"args":{"hash":"55f1b6792251a4b083d5820c2f1fcd49f4ac29f3ae7c131416b3d1d7b446e293","role":"owner"},"decision":{"context":{},"effect":"allow","rule":"owners-change-people"},"id":1,"origins":["staff"],"tool":"staff.invite"}],"cause":"command","event":{"actor":{"id":"operator","role":"owner"},"at":1767614406204,"input":{"args":{"hash":"55f1b6792251a4b083d5820c2f1fcd49f4ac29f3ae7c131416b3d1d7b446e293","role":"owner"}},"origins":["staff"],"session":"call.staff.invite:2554d196-4f51-481f-9f27-527e8e285c5d","subject":"operator","type":"start"},"flow":"wHXTMCRIRVEZgq9quRzSo-r9pTszYvPHfD26KuYXOME","format":1,"policy":"q68QUNPjJIgL8LCjAe2gnzkFzlzYMk9G5dTanrGYbJA","previous":null,"seq":1,"state":"4TIW1Gye5uQMWyhrkmuhF06RDqNFQ58uQWfvpYfvVyg"}	0x9RqFGvR9zS1GVTIqIo_9GejxwQftuQa0vuSNww2SA
call.staff.invite:2554d196-4f51-481f-9f27-527e8e285c5d	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"staff.invite","role":"tool"},"at":1767614406231,"call":1,"output":null,"type":"result"},"flow":"wHXTMCRIRVEZgq9quRzSo-r9pTszYvPHfD26KuYXOME","format":1,"policy":"q68QUNPjJIgL8LCjAe2gnzkFzlzYMk9G5dTanrGYbJA","previous":"0x9RqFGvR9zS1GVTIqIo_9GejxwQftuQa0vuSNww2SA","seq":2,"state":"EHJOjbAzxa3-p5W3DLlCWIt5a47bO-IQCcRKyRWPP-0"}	mq5Xl_QyBdHrfITAIEr31YFW26061XnHDGA87_MgyY8
customer:abf0b80e-711b-4fd7-94ac-b3245205ca41	1	{"calls":[{"actor":{"id":"customer","role":"flow"},"args":{"id":"abf0b80e-711b-4fd7-94ac-b3245205ca41","language":"en","name":"vault:sGdL7ErqpoIxX2kVIfKaNw","telegram":"vault:tmcY__U3N5f0BkSkPH_RoQ"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":1,"origins":["customer"],"tool":"customer.save"}],"cause":"request:a310e781-36d8-42b5-bed8-6fe492f9b704","event":{"actor":{"id":"abf0b80e-711b-4fd7-94ac-b3245205ca41","role":"customer"},"at":1767614406527,"input":{"id":"abf0b80e-711b-4fd7-94ac-b3245205ca41","language":"en","name":"vault:sGdL7ErqpoIxX2kVIfKaNw","telegram":"vault:tmcY__U3N5f0BkSkPH_RoQ"},"origins":["customer"],"session":"customer:abf0b80e-711b-4fd7-94ac-b3245205ca41","subject":"abf0b80e-711b-4fd7-94ac-b3245205ca41","type":"start"},"flow":"HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w","format":1,"policy":"q68QUNPjJIgL8LCjAe2gnzkFzlzYMk9G5dTanrGYbJA","previous":null,"seq":1,"state":"CrSeHcqEFqbLVMY-usDKkU1HIr6205yVx-3yA9B4eCM"}	YcroTv6f9XW1z4_GPZ1yJJd-a_bagzoWIhJ0PkJYc4U
customer:abf0b80e-711b-4fd7-94ac-b3245205ca41	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"customer.save","role":"tool"},"at":1767614406544,"call":1,"output":null,"type":"result"},"flow":"HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w","format":1,"policy":"q68QUNPjJIgL8LCjAe2gnzkFzlzYMk9G5dTanrGYbJA","previous":"YcroTv6f9XW1z4_GPZ1yJJd-a_bagzoWIhJ0PkJYc4U","seq":2,"state":"u1V166RLNvErvE9DqHoDzot_Ej49TKNaXqRpKTEIeQs"}	mzMSg2mHk8aSGPSB-YNI-oUtg08EALO5GGoxRYxKMYI
call.staff.join:888b57a1-6890-424f-9aac-1f6db6dc53d1	1	{"calls":[{"actor":{"id":"abf0b80e-711b-4fd7-94ac-b3245205ca41","role":"customer"},"args":{"customer":"abf0b80e-711b-4fd7-94ac-b3245205ca41","hash":"55f1b6792251a4b083d5820c2f1fcd49f4ac29f3ae7c131416b3d1d7b446e293"},"decision":{"context":{},"effect":"allow","rule":"own-account"},"id":1,"origins":["customer"],"tool":"staff.join"}],"cause":"telegram:818700805","event":{"actor":{"id":"abf0b80e-711b-4fd7-94ac-b3245205ca41","role":"customer"},"at":1767614406703,"input":{"args":{"customer":"abf0b80e-711b-4fd7-94ac-b3245205ca41","hash":"55f1b6792251a4b083d5820c2f1fcd49f4ac29f3ae7c131416b3d1d7b446e293"}},"origins":["customer"],"session":"call.staff.join:888b57a1-6890-424f-9aac-1f6db6dc53d1","subject":"abf0b80e-711b-4fd7-94ac-b3245205ca41","type":"start"},"flow":"fc27NBqu-bgur8NiWWbHTVtmm6qjIRQVv1nidJN7H7o","format":1,"policy":"q68QUNPjJIgL8LCjAe2gnzkFzlzYMk9G5dTanrGYbJA","previous":null,"seq":1,"state":"dxZW07nSQqNB_2l_GqFhJPaOVd2EZ-BNLxQC9wbjX8k"}	FbNSW2kNitu0WqfdEwL5rh00lTYTF_1-pHo1DipMCBA
call.staff.join:888b57a1-6890-424f-9aac-1f6db6dc53d1	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"staff.join","role":"tool"},"at":1767614406808,"call":1,"output":{"role":"owner"},"type":"result"},"flow":"fc27NBqu-bgur8NiWWbHTVtmm6qjIRQVv1nidJN7H7o","format":1,"policy":"q68QUNPjJIgL8LCjAe2gnzkFzlzYMk9G5dTanrGYbJA","previous":"FbNSW2kNitu0WqfdEwL5rh00lTYTF_1-pHo1DipMCBA","seq":2,"state":"yh1OEf6mQTea3Rrl65pqhbRdYEKMeHe3JOUTzX5OpFU"}	sSZxPIeQIahjKZ81GHI0UoPC6FCgACcg4Pa48ONHkrw
call.settings.setCurrency:0488dbc6-cbe4-4983-a07a-6116044be725	1	{"calls":[{"actor":{"id":"abf0b80e-711b-4fd7-94ac-b3245205ca41","role":"owner"},"args":{"currency":"USD"},"decision":{"context":{},"effect":"allow","rule":"owners-choose-the-currency"},"id":1,"origins":["staff"],"tool":"settings.setCurrency"}],"cause":"request:b1ce13d9-ef23-47ad-a257-388d69aa7ece","event":{"actor":{"id":"abf0b80e-711b-4fd7-94ac-b3245205ca41","role":"owner"},"at":1767614407023,"input":{"args":{"currency":"USD"}},"origins":["staff"],"session":"call.settings.setCurrency:0488dbc6-cbe4-4983-a07a-6116044be725","subject":"abf0b80e-711b-4fd7-94ac-b3245205ca41","type":"start"},"flow":"kLFyP9TUqsVlwDp3IbVst45g0aSr3ea3kO02v3bnBEI","format":1,"policy":"q68QUNPjJIgL8LCjAe2gnzkFzlzYMk9G5dTanrGYbJA","previous":null,"seq":1,"state":"NwmFqhp5UQX3cEpSYs0dVBIHNb66pgbCDuzMeTZ1Z74"}	WrRDMl2W03FGRJ-39NzRhPRiCweecBi59dDYpSCo168
call.settings.setCurrency:0488dbc6-cbe4-4983-a07a-6116044be725	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"settings.setCurrency","role":"tool"},"at":1767614407125,"call":1,"output":null,"type":"result"},"flow":"kLFyP9TUqsVlwDp3IbVst45g0aSr3ea3kO02v3bnBEI","format":1,"policy":"q68QUNPjJIgL8LCjAe2gnzkFzlzYMk9G5dTanrGYbJA","previous":"WrRDMl2W03FGRJ-39NzRhPRiCweecBi59dDYpSCo168","seq":2,"state":"beHYdSSjamb08163V9dhXlIvJdSbWNF_ouM_UjH04TU"}	C9FPJdWoQ4sOmXFc40DBFSsreSl7TWcwovUJudtyBJQ
customer:abf0b80e-711b-4fd7-94ac-b3245205ca41	3	{"calls":[{"actor":{"id":"abf0b80e-711b-4fd7-94ac-b3245205ca41","role":"owner"},"args":{"question":"setup:name"},"decision":{"context":{"flow":"customer","requester":null,"starter":"abf0b80e-711b-4fd7-94ac-b3245205ca41","state":"idle"},"effect":"allow","rule":"own-chat"},"id":2,"origins":["staff"],"tool":"customer:ask"}],"cause":"telegram:818700805","event":{"actor":{"id":"abf0b80e-711b-4fd7-94ac-b3245205ca41","role":"owner"},"at":1767614407163,"data":{"question":"setup:name"},"name":"ask","origins":["staff"],"type":"command"},"flow":"HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w","format":1,"policy":"q68QUNPjJIgL8LCjAe2gnzkFzlzYMk9G5dTanrGYbJA","previous":"mzMSg2mHk8aSGPSB-YNI-oUtg08EALO5GGoxRYxKMYI","seq":3,"state":"jCWSnd_Djj9HgMNVQu8zxqr6G38z0iuXLiShl4q6oVs"}	eoRL6mAdsVSCXepNSlAmxqB28vGZFWHovK4fDhyqCS8
customer:abf0b80e-711b-4fd7-94ac-b3245205ca41	4	{"calls":[],"cause":"entry:3","event":{"actor":{"id":"runtime","role":"runtime"},"at":1767614407170,"call":2,"output":null,"type":"result"},"flow":"HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w","format":1,"policy":"q68QUNPjJIgL8LCjAe2gnzkFzlzYMk9G5dTanrGYbJA","previous":"eoRL6mAdsVSCXepNSlAmxqB28vGZFWHovK4fDhyqCS8","seq":4,"state":"9CldIUzeyvxKetQzwu4uSwG964dQf6DFmVJwtU15fJI"}	ib3uQiH86qMMR78f-xKAc9C5qvdJ5H_lfKonV1ndRlA
call.staff.invite:8d0b8b3b-d04a-4e3d-a212-a00802a731e8	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"staff.invite","role":"tool"},"at":1767614407844,"call":1,"output":null,"type":"result"},"flow":"wHXTMCRIRVEZgq9quRzSo-r9pTszYvPHfD26KuYXOME","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"bXmwNYuHV92iw2T6smxK3P0QH1xOBvpivC2KgtrTQ34","seq":2,"state":"urtfpN9ewMj9Y5vKOBK99oy8EqYmkau-W6wCIAed1oM"}	2SHS2QCQ3y5qmG2-epOmUWWjL--BmdMyRdxNgRpQ_IY
call.policy.save:3c29d749-5925-4016-b954-b522492e8bba	1	{"calls":[{"actor":{"id":"abf0b80e-711b-4fd7-94ac-b3245205ca41","role":"owner"},"args":{"policy":{"refunds":{"approveAbove":{"USD":500},"limits":{},"roles":["manager"]},"rules":[],"secondPerson":[],"trustModel":[]}},"decision":{"context":{},"effect":"allow","rule":"owners-set-the-policy"},"id":1,"origins":["staff"],"tool":"policy.save"}],"cause":"request:c0170160-df3f-4b87-8154-6760063eeea7","event":{"actor":{"id":"abf0b80e-711b-4fd7-94ac-b3245205ca41","role":"owner"},"at":1767614407171,"input":{"args":{"policy":{"refunds":{"approveAbove":{"USD":500},"limits":{},"roles":["manager"]},"rules":[],"secondPerson":[],"trustModel":[]}}},"origins":["staff"],"session":"call.policy.save:3c29d749-5925-4016-b954-b522492e8bba","subject":"abf0b80e-711b-4fd7-94ac-b3245205ca41","type":"start"},"flow":"cjkDInackIQKdRLARrsMWES1vkSluNOZ9suvn1PN9HM","format":1,"policy":"q68QUNPjJIgL8LCjAe2gnzkFzlzYMk9G5dTanrGYbJA","previous":null,"seq":1,"state":"CNJ8A9aPmxco_yMSgkB2lD8vJ_gXaPZOqyHzI-O1pQY"}	59jJjvhIqvQ7lOyZxV7XNsE2XOs14xuUvCPJnsOldIw
call.policy.save:3c29d749-5925-4016-b954-b522492e8bba	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"policy.save","role":"tool"},"at":1767614407327,"call":1,"output":{"version":1},"type":"result"},"flow":"cjkDInackIQKdRLARrsMWES1vkSluNOZ9suvn1PN9HM","format":1,"policy":"q68QUNPjJIgL8LCjAe2gnzkFzlzYMk9G5dTanrGYbJA","previous":"59jJjvhIqvQ7lOyZxV7XNsE2XOs14xuUvCPJnsOldIw","seq":2,"state":"MnX2uxAwLxH8XlAXcB1yXxCAaWcegm1M5Mq9_rMPZrQ"}	jpOO24tecTSNVLhScM62AJLrXM6mHu02pIVi4qxoR7M
customer:eb717ecc-635f-4e84-bfc7-266d23beea71	1	{"calls":[{"actor":{"id":"customer","role":"flow"},"args":{"id":"eb717ecc-635f-4e84-bfc7-266d23beea71","language":"ru","name":"vault:j8-uiIH9xjg_6m7v_d7D3w","telegram":"vault:8oDbCPexN1HnF0SJnDfyrg"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":1,"origins":["customer"],"tool":"customer.save"}],"cause":"telegram:818700807","event":{"actor":{"id":"eb717ecc-635f-4e84-bfc7-266d23beea71","role":"customer"},"at":1767614407744,"input":{"id":"eb717ecc-635f-4e84-bfc7-266d23beea71","language":"ru","name":"vault:j8-uiIH9xjg_6m7v_d7D3w","telegram":"vault:8oDbCPexN1HnF0SJnDfyrg"},"origins":["customer"],"session":"customer:eb717ecc-635f-4e84-bfc7-266d23beea71","subject":"eb717ecc-635f-4e84-bfc7-266d23beea71","type":"start"},"flow":"HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"WHacyWTBDNSdWnTZNRtrO2Fjl1KZ5aJdQKFRJ02cRv8"}	n6sSRFHhcNxhNpTQjZY2X2IgJMjdHocmp32N8lKzGDQ
customer:eb717ecc-635f-4e84-bfc7-266d23beea71	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"customer.save","role":"tool"},"at":1767614407780,"call":1,"output":null,"type":"result"},"flow":"HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"n6sSRFHhcNxhNpTQjZY2X2IgJMjdHocmp32N8lKzGDQ","seq":2,"state":"aDqXTTr4iCKGAiVzUk-9VNDSufdXVMKirijvBOi7DAs"}	yHtIAjsW9igj72qV75nJJLJFAHPQvb1pyj4lMcowKG8
call.cart.setItem:d26ef787-a70f-4a2a-877e-e827a30fa1c3	1	{"calls":[{"actor":{"id":"5599c146-2754-41f8-915c-093cb146e964","role":"customer"},"args":{"customer":"5599c146-2754-41f8-915c-093cb146e964","quantity":1,"variant":2},"decision":{"context":{},"effect":"allow","rule":"own-cart"},"id":1,"origins":["customer"],"tool":"cart.setItem"}],"cause":"request:d29be314-8548-412f-8a1c-08b0d655d549","event":{"actor":{"id":"5599c146-2754-41f8-915c-093cb146e964","role":"customer"},"at":1767614407956,"input":{"args":{"customer":"5599c146-2754-41f8-915c-093cb146e964","quantity":1,"variant":2}},"origins":["customer"],"session":"call.cart.setItem:d26ef787-a70f-4a2a-877e-e827a30fa1c3","subject":"5599c146-2754-41f8-915c-093cb146e964","type":"start"},"flow":"sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"V1hs4-rVT2GZ1vtkso_6inaM86Jco8wZ1iqqACPi-Ls"}	sD4oyPt4hY29FJNWXMd1Jt4_vfkR52Cksc9JG-qI6bw
call.cart.setItem:d26ef787-a70f-4a2a-877e-e827a30fa1c3	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"cart.setItem","role":"tool"},"at":1767614408082,"call":1,"output":null,"type":"result"},"flow":"sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"sD4oyPt4hY29FJNWXMd1Jt4_vfkR52Cksc9JG-qI6bw","seq":2,"state":"09AM0wFi6aL9Jk5VH2bWWUJWVaen4YKCxI1nwPyS-Q8"}	SATJLcuE5r04HZOih_N3cTxmckNngQT2wfxX3o5NQQU
call.refund.request:53bb1f455cc6731eaece.47580eaba9e30610fb48	1	{"calls":[{"actor":{"id":"eb717ecc-635f-4e84-bfc7-266d23beea71","role":"manager"},"args":{"order":"53bb1f455cc6731eaece","reason":"vault:omI6cWq0DlDJnXOZWv_iXw","restock":false,"what":{"amount":300}},"decision":{"context":{"amount":300,"currency":"USD","order":"53bb1f455cc6731eaece","refundable":1000,"total":300},"effect":"allow","rule":"managers-refund"},"id":1,"origins":["staff"],"tool":"refund.request"}],"cause":"request:d9681aba-0563-4c6f-b811-f390ce1701dd","event":{"actor":{"id":"eb717ecc-635f-4e84-bfc7-266d23beea71","role":"manager"},"at":1767614415437,"input":{"args":{"order":"53bb1f455cc6731eaece","reason":"vault:omI6cWq0DlDJnXOZWv_iXw","restock":false,"what":{"amount":300}}},"origins":["staff"],"session":"call.refund.request:53bb1f455cc6731eaece.47580eaba9e30610fb48","subject":"5599c146-2754-41f8-915c-093cb146e964","type":"start"},"flow":"Y3Wy-Fmbey7KMTO8tsfclgICvHw3p2fKuMVcKQHuA3s","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"1a6FCjf4eJNzXdENTJlDI3a6flW6g591phSs1DaYynw"}	A2VQl7TsIfAxlGmA4VS7pPTnWrGw5YzRjraA_4ZKfSg
call.refund.request:53bb1f455cc6731eaece.47580eaba9e30610fb48	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"refund.request","role":"tool"},"at":1767614415583,"call":1,"output":{"amount":300,"id":"53bb1f455cc6731eaece.r1"},"type":"result"},"flow":"Y3Wy-Fmbey7KMTO8tsfclgICvHw3p2fKuMVcKQHuA3s","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"A2VQl7TsIfAxlGmA4VS7pPTnWrGw5YzRjraA_4ZKfSg","seq":2,"state":"73odjweuiWqlY03P3V3UTZT42bF3DcO3O3uBWUapH24"}	fRBwIGyMQsThC_WnfNZ4HYhuiv79KnAOMWB3i-DZ1gA
payment:1f4f49ac156dc0658155.1	3	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"offer":{"reference":"cs_live_121537cad039452451adad01","url":"http://127.0.0.1:45385/checkout/cs_live_121537cad039452451adad01"},"payment":"1f4f49ac156dc0658155.1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":3,"origins":["customer","provider"],"tool":"payment.show"}],"cause":"entry:2","event":{"actor":{"id":"payment.offer","role":"tool"},"at":1767614416545,"call":2,"origin":"provider","output":{"reference":"cs_live_121537cad039452451adad01","url":"http://127.0.0.1:45385/checkout/cs_live_121537cad039452451adad01"},"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"8s74D7d35K2w4XxZXMmTbk6ejFVcupDO7OrPqazXs14","seq":3,"state":"I2To0qZJzlSj-XhxQuqUyJ-jYEKnorUP6KE5UqMVKbU"}	sRGZ9UpWFeKLQmTGbb8rp_0XwkRhJa0RhlgHdvlZWsw
payment:1f4f49ac156dc0658155.1	4	{"calls":[],"cause":"entry:3","event":{"actor":{"id":"payment.show","role":"tool"},"at":1767614416586,"call":3,"output":null,"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"sRGZ9UpWFeKLQmTGbb8rp_0XwkRhJa0RhlgHdvlZWsw","seq":4,"state":"5o-ivZGn69sIMw9Zl713N270NYhxQt_UembukslO4cE"}	Qt__JRllTXTmXWOBNLCK8-XPVO_QHGNYH9qSnogC18M
call.catalog.save:0e392c09cee99a557ef3	1	{"calls":[{"actor":{"id":"abf0b80e-711b-4fd7-94ac-b3245205ca41","role":"owner"},"args":{"product":{"category":null,"description":"","extras":[],"hidden":false,"options":[],"pictures":[],"taxRate":null,"title":"Mug","variants":[{"compareAt":null,"digital":null,"oversell":false,"picture":null,"price":1000,"sku":null,"stock":10,"values":[]}]}},"decision":{"context":{},"effect":"allow","rule":"managers-keep-the-catalog"},"id":1,"origins":["staff"],"tool":"catalog.save"}],"cause":"request:3213f15e-efb2-412b-a1c5-7b21bfc77e2e","event":{"actor":{"id":"abf0b80e-711b-4fd7-94ac-b3245205ca41","role":"owner"},"at":1767614407372,"input":{"args":{"product":{"category":null,"description":"","extras":[],"hidden":false,"options":[],"pictures":[],"taxRate":null,"title":"Mug","variants":[{"compareAt":null,"digital":null,"oversell":false,"picture":null,"price":1000,"sku":null,"stock":10,"values":[]}]}}},"origins":["staff"],"session":"call.catalog.save:0e392c09cee99a557ef3","subject":"shop","type":"start"},"flow":"sjrSxi_AfuUiTwWs7kd4SPTgTrN8HfEPF1Xo8B9kEGc","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"xGrjoymwtbLJ3CXs6aLwyx-9_hyQpZtGG4zEUKOzeTQ"}	z5JB2gc7uwKP8gx1eysiGvbUcvkIMU3GILGKJwoGqlY
call.catalog.save:0e392c09cee99a557ef3	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"catalog.save","role":"tool"},"at":1767614407470,"call":1,"output":{"id":2,"variants":[2]},"type":"result"},"flow":"sjrSxi_AfuUiTwWs7kd4SPTgTrN8HfEPF1Xo8B9kEGc","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"z5JB2gc7uwKP8gx1eysiGvbUcvkIMU3GILGKJwoGqlY","seq":2,"state":"J6UMpamAlmrXTW0Xs6cMTUtvRC2V0ozbSXFgCob9oSo"}	g5DFTY_G-can3_WJwAbZ6ygSUunK9f72GjqxYmcIlUI
call.catalog.save:1440cb3a52403e145c93	1	{"calls":[{"actor":{"id":"abf0b80e-711b-4fd7-94ac-b3245205ca41","role":"owner"},"args":{"product":{"category":null,"description":"","extras":[],"hidden":false,"options":[],"pictures":[],"taxRate":null,"title":"Game","variants":[{"compareAt":null,"digital":{"stars":50,"type":"key"},"oversell":false,"picture":null,"price":1000,"sku":null,"stock":null,"values":[]}]}},"decision":{"context":{},"effect":"allow","rule":"managers-keep-the-catalog"},"id":1,"origins":["staff"],"tool":"catalog.save"}],"cause":"request:18a8f67b-7892-43b6-9d11-8564e3d31329","event":{"actor":{"id":"abf0b80e-711b-4fd7-94ac-b3245205ca41","role":"owner"},"at":1767614407515,"input":{"args":{"product":{"category":null,"description":"","extras":[],"hidden":false,"options":[],"pictures":[],"taxRate":null,"title":"Game","variants":[{"compareAt":null,"digital":{"stars":50,"type":"key"},"oversell":false,"picture":null,"price":1000,"sku":null,"stock":null,"values":[]}]}}},"origins":["staff"],"session":"call.catalog.save:1440cb3a52403e145c93","subject":"shop","type":"start"},"flow":"sjrSxi_AfuUiTwWs7kd4SPTgTrN8HfEPF1Xo8B9kEGc","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"pZeE77mVVDpoopimEGAGgi50YY1FF1PK7NOtF872vZI"}	woQB8YCc5129cHn5J5YXPeLhnZ_b8FwOOCJdPACTYzI
call.catalog.save:1440cb3a52403e145c93	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"catalog.save","role":"tool"},"at":1767614407536,"call":1,"output":{"id":3,"variants":[3]},"type":"result"},"flow":"sjrSxi_AfuUiTwWs7kd4SPTgTrN8HfEPF1Xo8B9kEGc","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"woQB8YCc5129cHn5J5YXPeLhnZ_b8FwOOCJdPACTYzI","seq":2,"state":"zDBrC8HUtfI665ZAR8wiSnhi3An-kvpJKjZuHRx2wzc"}	sY0UJFzX77gqwBwYnmVqvFTKmb6reJNFNivNosDD-Eo
call.catalog.addKeys:6d6d27cd-7aff-4b01-8318-ceeda97b479e	1	{"calls":[{"actor":{"id":"abf0b80e-711b-4fd7-94ac-b3245205ca41","role":"owner"},"args":{"keys":"vault:gOu0qbJ1ifyo92mbtAqbqQ","variant":3},"decision":{"context":{},"effect":"allow","rule":"managers-keep-the-catalog"},"id":1,"origins":["staff"],"tool":"catalog.addKeys"}],"cause":"request:e55e3bab-47cb-4599-98d1-1c55a71c7ff4","event":{"actor":{"id":"abf0b80e-711b-4fd7-94ac-b3245205ca41","role":"owner"},"at":1767614407581,"input":{"args":{"keys":"vault:gOu0qbJ1ifyo92mbtAqbqQ","variant":3}},"origins":["staff"],"session":"call.catalog.addKeys:6d6d27cd-7aff-4b01-8318-ceeda97b479e","subject":"shop","type":"start"},"flow":"w55LDKD_k8WSSXccRF-ir2rLm9gG9mytJmrBULMFYmU","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"5pHU66zTEIUUrLWOwjwvUlJWiUdjgPeVniTfHBwQkL8"}	nSNqu6Gmo3kmVhpixbgyshCgEwOlSSz4fHSU7TJwaEQ
call.catalog.addKeys:6d6d27cd-7aff-4b01-8318-ceeda97b479e	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"catalog.addKeys","role":"tool"},"at":1767614407607,"call":1,"output":{"added":1},"type":"result"},"flow":"w55LDKD_k8WSSXccRF-ir2rLm9gG9mytJmrBULMFYmU","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"nSNqu6Gmo3kmVhpixbgyshCgEwOlSSz4fHSU7TJwaEQ","seq":2,"state":"RV7EyDstcIQ_wV7DkpIK3QJhVwDMkyhMyOU7voMjg6A"}	mfjfY2ZPqJtiF6Z3WkS0EqqWwxc3aezRlg1O7qRd1Uo
customer:5599c146-2754-41f8-915c-093cb146e964	1	{"calls":[{"actor":{"id":"customer","role":"flow"},"args":{"id":"5599c146-2754-41f8-915c-093cb146e964","language":"en","name":"vault:CTY4-3Gv9QqdELgPuRc7ow","telegram":"vault:Cu10atOL9suEx_8ME5SdIA"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":1,"origins":["customer"],"tool":"customer.save"}],"cause":"request:bbd5e20b-2d87-4b9a-82f3-fb6434d219ab","event":{"actor":{"id":"5599c146-2754-41f8-915c-093cb146e964","role":"customer"},"at":1767614407706,"input":{"id":"5599c146-2754-41f8-915c-093cb146e964","language":"en","name":"vault:CTY4-3Gv9QqdELgPuRc7ow","telegram":"vault:Cu10atOL9suEx_8ME5SdIA"},"origins":["customer"],"session":"customer:5599c146-2754-41f8-915c-093cb146e964","subject":"5599c146-2754-41f8-915c-093cb146e964","type":"start"},"flow":"HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"Q7NZgaOXoiZSnBRJnLZPTQt7mdO3RjM_uePCSvYcOa8"}	YrgmbmA-0XqX3bk84xLBd7EEKtx5ZXX91-SH2SIV3bI
customer:5599c146-2754-41f8-915c-093cb146e964	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"customer.save","role":"tool"},"at":1767614407740,"call":1,"output":null,"type":"result"},"flow":"HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"YrgmbmA-0XqX3bk84xLBd7EEKtx5ZXX91-SH2SIV3bI","seq":2,"state":"ZLBkrJ4wbgOAGypg8rtdZclgrkj6PC1za-yP33dMbTo"}	BnkQK9Tn7NSW6nIdiuu21WB7vzK22tizaLnLHOj8MCE
call.staff.invite:8d0b8b3b-d04a-4e3d-a212-a00802a731e8	1	{"calls":[{"actor":{"id":"abf0b80e-711b-4fd7-94ac-b3245205ca41","role":"owner"},"args":{"hash":"1bb13b8b82fd9c5ba30626d0fb61e5c6415988ce7521c84f62b55cd7e55fc63c","role":"manager"},"decision":{"context":{},"effect":"allow","rule":"owners-change-people"},"id":1,"origins":["staff"],"tool":"staff.invite"}],"cause":"request:120751fb-b17b-4e6a-b7c7-e4174b0a1133","event":{"actor":{"id":"abf0b80e-711b-4fd7-94ac-b3245205ca41","role":"owner"},"at":1767614407819,"input":{"args":{"hash":"1bb13b8b82fd9c5ba30626d0fb61e5c6415988ce7521c84f62b55cd7e55fc63c","role":"manager"}},"origins":["staff"],"session":"call.staff.invite:8d0b8b3b-d04a-4e3d-a212-a00802a731e8","subject":"abf0b80e-711b-4fd7-94ac-b3245205ca41","type":"start"},"flow":"wHXTMCRIRVEZgq9quRzSo-r9pTszYvPHfD26KuYXOME","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"XhNDkHU8wqjNn2zlbvELAd_vqy_EouVMy5IM3am6wvA"}	bXmwNYuHV92iw2T6smxK3P0QH1xOBvpivC2KgtrTQ34
call.staff.join:85713d80-f6bb-407e-91da-6e1bcad143bf	1	{"calls":[{"actor":{"id":"eb717ecc-635f-4e84-bfc7-266d23beea71","role":"customer"},"args":{"customer":"eb717ecc-635f-4e84-bfc7-266d23beea71","hash":"1bb13b8b82fd9c5ba30626d0fb61e5c6415988ce7521c84f62b55cd7e55fc63c"},"decision":{"context":{},"effect":"allow","rule":"own-account"},"id":1,"origins":["customer"],"tool":"staff.join"}],"cause":"request:8bd4d87d-4fff-49b9-a6fd-261bd522d2a3","event":{"actor":{"id":"eb717ecc-635f-4e84-bfc7-266d23beea71","role":"customer"},"at":1767614407885,"input":{"args":{"customer":"eb717ecc-635f-4e84-bfc7-266d23beea71","hash":"1bb13b8b82fd9c5ba30626d0fb61e5c6415988ce7521c84f62b55cd7e55fc63c"}},"origins":["customer"],"session":"call.staff.join:85713d80-f6bb-407e-91da-6e1bcad143bf","subject":"eb717ecc-635f-4e84-bfc7-266d23beea71","type":"start"},"flow":"fc27NBqu-bgur8NiWWbHTVtmm6qjIRQVv1nidJN7H7o","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"p7GJN9vTuu5Ic-loDy0Vkv0bFx3Da7XRA9i_TpXhljg"}	ecdtTbPHsgVue6oCGN0yzI1SZQ6k2Ix7DtCDDCZ1_2Y
call.staff.join:85713d80-f6bb-407e-91da-6e1bcad143bf	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"staff.join","role":"tool"},"at":1767614407930,"call":1,"output":{"role":"manager"},"type":"result"},"flow":"fc27NBqu-bgur8NiWWbHTVtmm6qjIRQVv1nidJN7H7o","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"ecdtTbPHsgVue6oCGN0yzI1SZQ6k2Ix7DtCDDCZ1_2Y","seq":2,"state":"SrwH4xm3gDm1RnhXqIXyWfQ_8XGqt1rCJZZOrMldbdg"}	Q3t1XwrIecNs7mZE_gBoqRUBd1eOeCChmitYJ72HLUc
order:07a9f431d74e9eb0e592	1	{"calls":[{"actor":{"id":"5599c146-2754-41f8-915c-093cb146e964","role":"customer"},"args":{"customer":"5599c146-2754-41f8-915c-093cb146e964","expectedTotal":1000,"fulfilment":"pickup","id":"07a9f431d74e9eb0e592","items":[],"method":"stripe","offer":null,"slot":null},"decision":{"context":{},"effect":"allow","rule":"own-order"},"id":1,"origins":["customer"],"tool":"order.place"}],"cause":"request:ac0e6cc4-d2f8-4f27-980b-fa1a2d097b27","event":{"actor":{"id":"5599c146-2754-41f8-915c-093cb146e964","role":"customer"},"at":1767614408112,"input":{"customer":"5599c146-2754-41f8-915c-093cb146e964","expectedTotal":1000,"fulfilment":"pickup","id":"07a9f431d74e9eb0e592","items":[],"method":"stripe","offer":null,"slot":null},"origins":["customer"],"session":"order:07a9f431d74e9eb0e592","subject":"5599c146-2754-41f8-915c-093cb146e964","type":"start"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"Z8fZPYIimKBKi_G8NWUxbppizbApRmZucH-8ZantfVs"}	z0Ki4y6w4p8PNT3GpSnugqgAkFtocDsDGVUgX6A-cX4
order:07a9f431d74e9eb0e592	2	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"method":"stripe","order":"07a9f431d74e9eb0e592"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["customer"],"tool":"order.bill"}],"cause":"entry:1","event":{"actor":{"id":"order.place","role":"tool"},"at":1767614408157,"call":1,"output":1767616208117,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"z0Ki4y6w4p8PNT3GpSnugqgAkFtocDsDGVUgX6A-cX4","seq":2,"state":"ke872bbvAGKbmBAFMf2NDYSRrE8J9LrRdQGYpGkurAg"}	wd9b0Us4gJXgGkPa_qfq6sq3ngdskq_FohUTJghceaQ
order:07a9f431d74e9eb0e592	3	{"calls":[],"cause":"entry:2","event":{"actor":{"id":"order.bill","role":"tool"},"at":1767614408183,"call":2,"output":1767616208117,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"wd9b0Us4gJXgGkPa_qfq6sq3ngdskq_FohUTJghceaQ","seq":3,"state":"Ar7ESrGtt1HeQrYG8LN2uhtN5X6eUKB1lgbg5OkGUPY"}	vbB_tZjnT-yOmzbsOmPZoZ8tT9UuWd6_b7JFRg0Ra9E
payment:07a9f431d74e9eb0e592.1	1	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"payment":"07a9f431d74e9eb0e592.1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":1,"origins":["customer"],"tool":"payment.start"}],"cause":"entry:order:07a9f431d74e9eb0e592#2","event":{"actor":{"id":"order","role":"flow"},"at":1767614408190,"input":{"sale":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1767616208117,"language":"en","method":"stripe","payment":"07a9f431d74e9eb0e592.1","since":1767614408159,"title":"Order #1 · Tillroll"}},"origins":["customer"],"session":"payment:07a9f431d74e9eb0e592.1","subject":"5599c146-2754-41f8-915c-093cb146e964","type":"start"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"lDYpkVgXB-DSEjIq2_ufmp6fR2T8F1hlmPVIBYxyfBA"}	IIW7d0P5FkXxLV4nqfUMP0oFcLBYQmSDopknHgNY-9w
payment:07a9f431d74e9eb0e592.1	2	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1767616208117,"language":"en","method":"stripe","payment":"07a9f431d74e9eb0e592.1","since":1767614408159,"title":"Order #1 · Tillroll"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["customer"],"tool":"payment.offer"}],"cause":"entry:1","event":{"actor":{"id":"payment.start","role":"tool"},"at":1767614408198,"call":1,"output":null,"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"IIW7d0P5FkXxLV4nqfUMP0oFcLBYQmSDopknHgNY-9w","seq":2,"state":"XHlx_KNf3WO-u8SUtJ5myeEKGcol3-A6D5nJhpFIYRU"}	K5eAjzhwGfJ802A-wxP20t7KQPAVXbPVNEt6kdjSqwY
payment:07a9f431d74e9eb0e592.1	3	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"offer":{"reference":"cs_live_c73c840f83c239d87ffb4e40","url":"http://127.0.0.1:45385/checkout/cs_live_c73c840f83c239d87ffb4e40"},"payment":"07a9f431d74e9eb0e592.1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":3,"origins":["customer","provider"],"tool":"payment.show"}],"cause":"entry:2","event":{"actor":{"id":"payment.offer","role":"tool"},"at":1767614408235,"call":2,"origin":"provider","output":{"reference":"cs_live_c73c840f83c239d87ffb4e40","url":"http://127.0.0.1:45385/checkout/cs_live_c73c840f83c239d87ffb4e40"},"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"K5eAjzhwGfJ802A-wxP20t7KQPAVXbPVNEt6kdjSqwY","seq":3,"state":"weiEh7nUixWK2t3TxdOO4S6bsnZinfaOMSbauW3f-Qo"}	KPy69aamZmSFE48iZTLwtVboO89FkejRRYooGHsU6yM
payment:07a9f431d74e9eb0e592.1	4	{"calls":[],"cause":"entry:3","event":{"actor":{"id":"payment.show","role":"tool"},"at":1767614408245,"call":3,"output":null,"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"KPy69aamZmSFE48iZTLwtVboO89FkejRRYooGHsU6yM","seq":4,"state":"HZxqIVoOnnp07v4HuFpuxYJ_ZQc_DAV1Vd4WtMLWDKQ"}	ZMamQvdvINWt1zWR9ERkItKowSI1qLkqY05oTNS_Y28
payment:53bb1f455cc6731eaece.1	5	{"calls":[],"cause":"entry:call.charge.record:73df665fe81bfce5a6173e39a71e0470#1","event":{"actor":{"id":"call.charge.record","role":"flow"},"at":1767614412524,"data":{},"name":"paid","origins":["provider"],"type":"fact"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"GusWxerkX7H7hm6ogH9k_PazURHseJC04SYp9ZYoS4s","seq":5,"state":"CgVOPWC4EKmMEsCpBjbJ8DkTOSEpikQu34vNuvTdr_Q"}	NKPkwwlQQCwAS-gJXlHzw97SMhB28EZAF2j4t09VdKk
call.charge.record:40071e15a3207ee810fbb6e1d8d25962	1	{"calls":[{"actor":{"id":"stripe","role":"provider"},"args":{"amount":1000,"currency":"USD","payment":"07a9f431d74e9eb0e592.1","reference":"pi_7dd72bbb144257db0f0b5dfa"},"decision":{"context":{},"effect":"allow","rule":"providers-report"},"id":1,"origins":["provider"],"tool":"charge.record"}],"cause":"sweep","event":{"actor":{"id":"stripe","role":"provider"},"at":1767614409802,"input":{"args":{"amount":1000,"currency":"USD","payment":"07a9f431d74e9eb0e592.1","reference":"pi_7dd72bbb144257db0f0b5dfa"}},"origins":["provider"],"session":"call.charge.record:40071e15a3207ee810fbb6e1d8d25962","subject":"stripe","type":"start"},"flow":"qjjAOsw5ctxbbh1YLWrAZvjQerks-z1NlAezq7xRcCY","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"k5NkY6GPUbW8HmPH6Dz8wdpbu-mdGHbbdipYMRUCWPk"}	Y8E-QrVViNvnHoqEenKzbRwrWkOMyQpxCT8kRj2xM4I
call.charge.record:40071e15a3207ee810fbb6e1d8d25962	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"charge.record","role":"tool"},"at":1767614409906,"call":1,"output":null,"type":"result"},"flow":"qjjAOsw5ctxbbh1YLWrAZvjQerks-z1NlAezq7xRcCY","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"Y8E-QrVViNvnHoqEenKzbRwrWkOMyQpxCT8kRj2xM4I","seq":2,"state":"rcYUVPenEqioF8xjR7ZgVbcNdXt5WJMgOXYxoxKL24Y"}	E57C7iNg_4HxUS_6nVJrU8SJXPdQ_bu1Zo7JLZB2qTM
payment:07a9f431d74e9eb0e592.1	5	{"calls":[],"cause":"entry:call.charge.record:40071e15a3207ee810fbb6e1d8d25962#1","event":{"actor":{"id":"call.charge.record","role":"flow"},"at":1767614409938,"data":{},"name":"paid","origins":["provider"],"type":"fact"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"ZMamQvdvINWt1zWR9ERkItKowSI1qLkqY05oTNS_Y28","seq":5,"state":"sUKdAmLLyx_X6pqV1YVVUMf71A_unqCtnR58UqDES2Y"}	UzIgYHLN17ORJ9WspfjBr7iY0217-8Lfzt_WOpkZrKo
order:07a9f431d74e9eb0e592	4	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"order":"07a9f431d74e9eb0e592"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":3,"origins":["customer"],"tool":"order.book"}],"cause":"entry:call.charge.record:40071e15a3207ee810fbb6e1d8d25962#1","event":{"actor":{"id":"call.charge.record","role":"flow"},"at":1767614409939,"data":{},"name":"paid","origins":["provider"],"type":"fact"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"vbB_tZjnT-yOmzbsOmPZoZ8tT9UuWd6_b7JFRg0Ra9E","seq":4,"state":"tdh2_Ix93uDtBGwn54z-TtIBfQ7raD2zm4dnv8auH44"}	uEKC4YacUjqB-OxX4LpsxDFGr1He7kTQwmanaK1DYOY
order:07a9f431d74e9eb0e592	5	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"order":"07a9f431d74e9eb0e592"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":4,"origins":["customer"],"tool":"document.issueReceipt"}],"cause":"entry:4","event":{"actor":{"id":"order.book","role":"tool"},"at":1767614410034,"call":3,"output":"confirmed","type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"uEKC4YacUjqB-OxX4LpsxDFGr1He7kTQwmanaK1DYOY","seq":5,"state":"2IF1rBfGOKC7VQubsUrbfJDJwCnSgi_cOh3969GhPos"}	tU18VR-iBqwZ1Hz1aCnTqbLaR0TW3rcXjtpfW7fKFew
order:07a9f431d74e9eb0e592	6	{"calls":[],"cause":"entry:5","event":{"actor":{"id":"document.issueReceipt","role":"tool"},"at":1767614410146,"call":4,"output":null,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"tU18VR-iBqwZ1Hz1aCnTqbLaR0TW3rcXjtpfW7fKFew","seq":6,"state":"RfQaweFTWpaX2h2sbD657zyTZS9RqxaJkrcu-DCLFwY"}	1MQN8TlNlZ9m7OX04xojPcG6rpwcdzldBLeHPLgZaUc
call.cart.setItem:2543191b-5d2e-478c-859d-c74f602a4f87	1	{"calls":[{"actor":{"id":"5599c146-2754-41f8-915c-093cb146e964","role":"customer"},"args":{"customer":"5599c146-2754-41f8-915c-093cb146e964","quantity":1,"variant":2},"decision":{"context":{},"effect":"allow","rule":"own-cart"},"id":1,"origins":["customer"],"tool":"cart.setItem"}],"cause":"request:31f9690b-5f24-4879-ba68-c5ae6eeb471e","event":{"actor":{"id":"5599c146-2754-41f8-915c-093cb146e964","role":"customer"},"at":1767614410381,"input":{"args":{"customer":"5599c146-2754-41f8-915c-093cb146e964","quantity":1,"variant":2}},"origins":["customer"],"session":"call.cart.setItem:2543191b-5d2e-478c-859d-c74f602a4f87","subject":"5599c146-2754-41f8-915c-093cb146e964","type":"start"},"flow":"sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"m5gfuzim-mom4gKRujzZtrRvFZrgpnbGGpqE3H2XuWY"}	k-jHsUSbGnnH-S-Sj0zL3dbbSrT33HG5AHujE2FzEjw
call.cart.setItem:2543191b-5d2e-478c-859d-c74f602a4f87	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"cart.setItem","role":"tool"},"at":1767614410462,"call":1,"output":null,"type":"result"},"flow":"sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"k-jHsUSbGnnH-S-Sj0zL3dbbSrT33HG5AHujE2FzEjw","seq":2,"state":"ni3Fq1oyqKhA6_l2OZ73svsUMf8bRqM2v9vA7fV67xg"}	BXfvKR_gMCYfvhsXaJLYNctp-goOU85sHtZADDqA2wI
order:53bb1f455cc6731eaece	1	{"calls":[{"actor":{"id":"5599c146-2754-41f8-915c-093cb146e964","role":"customer"},"args":{"customer":"5599c146-2754-41f8-915c-093cb146e964","expectedTotal":1000,"fulfilment":"pickup","id":"53bb1f455cc6731eaece","items":[],"method":"stripe","offer":null,"slot":null},"decision":{"context":{},"effect":"allow","rule":"own-order"},"id":1,"origins":["customer"],"tool":"order.place"}],"cause":"request:3a069207-6d1d-4c64-87b9-cb96723b7a3b","event":{"actor":{"id":"5599c146-2754-41f8-915c-093cb146e964","role":"customer"},"at":1767614410513,"input":{"customer":"5599c146-2754-41f8-915c-093cb146e964","expectedTotal":1000,"fulfilment":"pickup","id":"53bb1f455cc6731eaece","items":[],"method":"stripe","offer":null,"slot":null},"origins":["customer"],"session":"order:53bb1f455cc6731eaece","subject":"5599c146-2754-41f8-915c-093cb146e964","type":"start"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"XpCn4indfhR3AP7ktUiZATWke6IFG4OCOECzqWYX17w"}	_2gGDuNLPF61ekx33xGaUDIEDHzBEAJezQMymPnZjtI
order:53bb1f455cc6731eaece	2	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"method":"stripe","order":"53bb1f455cc6731eaece"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["customer"],"tool":"order.bill"}],"cause":"entry:1","event":{"actor":{"id":"order.place","role":"tool"},"at":1767614410595,"call":1,"output":1767616210538,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"_2gGDuNLPF61ekx33xGaUDIEDHzBEAJezQMymPnZjtI","seq":2,"state":"5hgl9D-iLuhgZJaq-Fqug12erUa5b3jlYpSbcbrZwc4"}	_uBwK6yzEYSozDdzf5AXlQealkiAAMjHZ6iSIPBFXHU
order:53bb1f455cc6731eaece	3	{"calls":[],"cause":"entry:2","event":{"actor":{"id":"order.bill","role":"tool"},"at":1767614410672,"call":2,"output":1767616210538,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"_uBwK6yzEYSozDdzf5AXlQealkiAAMjHZ6iSIPBFXHU","seq":3,"state":"m-V-72jjvwWq3WF3caaa5NzLEeehGaZ2377rkjkmpEI"}	ZHzOSVV88j-7ZA_4b-jLp2jbIbpuCHCMq-ntj1mMIns
payment:53bb1f455cc6731eaece.1	1	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"payment":"53bb1f455cc6731eaece.1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":1,"origins":["customer"],"tool":"payment.start"}],"cause":"entry:order:53bb1f455cc6731eaece#2","event":{"actor":{"id":"order","role":"flow"},"at":1767614410691,"input":{"sale":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1767616210538,"language":"en","method":"stripe","payment":"53bb1f455cc6731eaece.1","since":1767614410597,"title":"Order #2 · Tillroll"}},"origins":["customer"],"session":"payment:53bb1f455cc6731eaece.1","subject":"5599c146-2754-41f8-915c-093cb146e964","type":"start"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"XrDRUTNn6DNaIOzENd4IudwNQmCvANckvz0WpcDVqbo"}	EOVLm19Wq4R1WVbrAlMJV1bXiUvMdkOKBGlN_3n2DWs
payment:53bb1f455cc6731eaece.1	2	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1767616210538,"language":"en","method":"stripe","payment":"53bb1f455cc6731eaece.1","since":1767614410597,"title":"Order #2 · Tillroll"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["customer"],"tool":"payment.offer"}],"cause":"entry:1","event":{"actor":{"id":"payment.start","role":"tool"},"at":1767614410720,"call":1,"output":null,"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"EOVLm19Wq4R1WVbrAlMJV1bXiUvMdkOKBGlN_3n2DWs","seq":2,"state":"IjCPdv_EFlP6C-7CedJlNUt9GkN8d8vUb4bgW1OXd-w"}	Dnh4pe5hEBcOan0dY_58k2U6zVHuepm1TA2KTqW0Dus
payment:53bb1f455cc6731eaece.1	3	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"offer":{"reference":"cs_live_c2205ff9753566a9a19d4149","url":"http://127.0.0.1:45385/checkout/cs_live_c2205ff9753566a9a19d4149"},"payment":"53bb1f455cc6731eaece.1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":3,"origins":["customer","provider"],"tool":"payment.show"}],"cause":"entry:2","event":{"actor":{"id":"payment.offer","role":"tool"},"at":1767614410806,"call":2,"origin":"provider","output":{"reference":"cs_live_c2205ff9753566a9a19d4149","url":"http://127.0.0.1:45385/checkout/cs_live_c2205ff9753566a9a19d4149"},"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"Dnh4pe5hEBcOan0dY_58k2U6zVHuepm1TA2KTqW0Dus","seq":3,"state":"2vPtpdf-_vPmNTtUWOTGCO2YALt3KhO2VMLIL3O1C6Y"}	gziDalq6Y3OrMNnDWVSmriIa8bVdLFZwCmS6ULPzziY
payment:53bb1f455cc6731eaece.1	4	{"calls":[],"cause":"entry:3","event":{"actor":{"id":"payment.show","role":"tool"},"at":1767614410853,"call":3,"output":null,"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"gziDalq6Y3OrMNnDWVSmriIa8bVdLFZwCmS6ULPzziY","seq":4,"state":"I0NnzXc2IqpQTXVydZjhTleJsn4ju2S47ehSMjd7CaY"}	GusWxerkX7H7hm6ogH9k_PazURHseJC04SYp9ZYoS4s
call.charge.record:73df665fe81bfce5a6173e39a71e0470	1	{"calls":[{"actor":{"id":"stripe","role":"provider"},"args":{"amount":1000,"currency":"USD","payment":"53bb1f455cc6731eaece.1","reference":"pi_8659e4d0f6b8a37ef4768de5"},"decision":{"context":{},"effect":"allow","rule":"providers-report"},"id":1,"origins":["provider"],"tool":"charge.record"}],"cause":"sweep","event":{"actor":{"id":"stripe","role":"provider"},"at":1767614412434,"input":{"args":{"amount":1000,"currency":"USD","payment":"53bb1f455cc6731eaece.1","reference":"pi_8659e4d0f6b8a37ef4768de5"}},"origins":["provider"],"session":"call.charge.record:73df665fe81bfce5a6173e39a71e0470","subject":"stripe","type":"start"},"flow":"qjjAOsw5ctxbbh1YLWrAZvjQerks-z1NlAezq7xRcCY","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"T4hkCnAhF11GBLMQN0k2tvyp5m59LA-gjJjKuNaruFU"}	cMGkvyRPK79eoSzm93OoJSYvVWYQ69ZCJ8TlrQswH7E
call.charge.record:73df665fe81bfce5a6173e39a71e0470	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"charge.record","role":"tool"},"at":1767614412518,"call":1,"output":null,"type":"result"},"flow":"qjjAOsw5ctxbbh1YLWrAZvjQerks-z1NlAezq7xRcCY","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"cMGkvyRPK79eoSzm93OoJSYvVWYQ69ZCJ8TlrQswH7E","seq":2,"state":"T4holQ26P-taBILJH4S17x06M71zOslJD2HujvuuOVw"}	b9B3FbpRAkP2Y_zs7k1eECdU1Z4Y8Bd_Mt66fKUnCr0
order:53bb1f455cc6731eaece	4	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"order":"53bb1f455cc6731eaece"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":3,"origins":["customer"],"tool":"order.book"}],"cause":"entry:call.charge.record:73df665fe81bfce5a6173e39a71e0470#1","event":{"actor":{"id":"call.charge.record","role":"flow"},"at":1767614412524,"data":{},"name":"paid","origins":["provider"],"type":"fact"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"ZHzOSVV88j-7ZA_4b-jLp2jbIbpuCHCMq-ntj1mMIns","seq":4,"state":"laSKKCUEGvhgIq5T4hjNjKA51whxcjA-bjyqc_avINg"}	PQ8HXeG9VitRWeuv-q4KV2rZV11WaoPsguO2ZFrhFpY
order:53bb1f455cc6731eaece	5	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"order":"53bb1f455cc6731eaece"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":4,"origins":["customer"],"tool":"document.issueReceipt"}],"cause":"entry:4","event":{"actor":{"id":"order.book","role":"tool"},"at":1767614412619,"call":3,"output":"confirmed","type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"PQ8HXeG9VitRWeuv-q4KV2rZV11WaoPsguO2ZFrhFpY","seq":5,"state":"1TPKdoiJyBQuGxQvLWhREfE-tajp5xzueuJa9Cwu3cU"}	VRbmlwwk0vrQOFqcA-kS9FF-yHJP1iM57Rf8LjdEP2Q
order:53bb1f455cc6731eaece	6	{"calls":[],"cause":"entry:5","event":{"actor":{"id":"document.issueReceipt","role":"tool"},"at":1767614412654,"call":4,"output":null,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"VRbmlwwk0vrQOFqcA-kS9FF-yHJP1iM57Rf8LjdEP2Q","seq":6,"state":"3RIs180vkhJXEmmbp5O2pO1--os9-47kSNn-IH_cuyM"}	1rmECHGeaNgIn6Wjtp9k95RziGm_on7A1bPZY2VWss4
call.cart.setItem:ef89f948-6c4d-4d66-bea5-5bd9f96066e2	1	{"calls":[{"actor":{"id":"5599c146-2754-41f8-915c-093cb146e964","role":"customer"},"args":{"customer":"5599c146-2754-41f8-915c-093cb146e964","quantity":1,"variant":2},"decision":{"context":{},"effect":"allow","rule":"own-cart"},"id":1,"origins":["customer"],"tool":"cart.setItem"}],"cause":"request:1164915b-6efe-4069-97c5-1451f371e28b","event":{"actor":{"id":"5599c146-2754-41f8-915c-093cb146e964","role":"customer"},"at":1767614413010,"input":{"args":{"customer":"5599c146-2754-41f8-915c-093cb146e964","quantity":1,"variant":2}},"origins":["customer"],"session":"call.cart.setItem:ef89f948-6c4d-4d66-bea5-5bd9f96066e2","subject":"5599c146-2754-41f8-915c-093cb146e964","type":"start"},"flow":"sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"0vzpnP7WoEbDklx5KUC3zftPRgsFD0_nQW36AdfdmNA"}	iUY7sUKKobzdHRmFKTwS6gSwlNoE8R-ke3ZFQxH6dDI
call.cart.setItem:ef89f948-6c4d-4d66-bea5-5bd9f96066e2	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"cart.setItem","role":"tool"},"at":1767614413126,"call":1,"output":null,"type":"result"},"flow":"sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"iUY7sUKKobzdHRmFKTwS6gSwlNoE8R-ke3ZFQxH6dDI","seq":2,"state":"Xh_Dn0UhxpuUWd1Ky1D61EcQE-JMxOzhpCGGm7udjcM"}	Nrmg8plFoTB7GSHYYlCX3QylI9qA5DXbIkzUgDpOPsk
order:e661cdb4255f49fb625d	1	{"calls":[{"actor":{"id":"5599c146-2754-41f8-915c-093cb146e964","role":"customer"},"args":{"customer":"5599c146-2754-41f8-915c-093cb146e964","expectedTotal":1000,"fulfilment":"pickup","id":"e661cdb4255f49fb625d","items":[],"method":"stripe","offer":null,"slot":null},"decision":{"context":{},"effect":"allow","rule":"own-order"},"id":1,"origins":["customer"],"tool":"order.place"}],"cause":"request:3048d71e-b7b3-4668-ac2c-bcc899221a28","event":{"actor":{"id":"5599c146-2754-41f8-915c-093cb146e964","role":"customer"},"at":1767614413205,"input":{"customer":"5599c146-2754-41f8-915c-093cb146e964","expectedTotal":1000,"fulfilment":"pickup","id":"e661cdb4255f49fb625d","items":[],"method":"stripe","offer":null,"slot":null},"origins":["customer"],"session":"order:e661cdb4255f49fb625d","subject":"5599c146-2754-41f8-915c-093cb146e964","type":"start"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"GN-y1Hhw0qVwAwDlASkHuvkHfnBnHpRvEh7RFe8iyZ4"}	mZwLrbLs9eu4WfMoglh08MaXligSR2omoZiFo2LsvA4
order:e661cdb4255f49fb625d	2	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"method":"stripe","order":"e661cdb4255f49fb625d"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["customer"],"tool":"order.bill"}],"cause":"entry:1","event":{"actor":{"id":"order.place","role":"tool"},"at":1767614413283,"call":1,"output":1767616213230,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"mZwLrbLs9eu4WfMoglh08MaXligSR2omoZiFo2LsvA4","seq":2,"state":"-osSKyrZ5JBO-vDKzyNwmo4R5AMpP2qnp5qdYFQzT28"}	GQ1_5B4IdkkOLqcsneWCoAA9iJXWeZJT3aY0VRFOBL8
order:e661cdb4255f49fb625d	3	{"calls":[],"cause":"entry:2","event":{"actor":{"id":"order.bill","role":"tool"},"at":1767614413348,"call":2,"output":1767616213230,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"GQ1_5B4IdkkOLqcsneWCoAA9iJXWeZJT3aY0VRFOBL8","seq":3,"state":"CY7D6w5VkGKs9jbSLFHDwcmHP_f6eFuXwiPlpY4-X5w"}	1ZjzMVY6ohupl6g1zdhZqJ7ZaAH7JVErgbJkEpENZZA
payment:e661cdb4255f49fb625d.1	1	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"payment":"e661cdb4255f49fb625d.1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":1,"origins":["customer"],"tool":"payment.start"}],"cause":"entry:order:e661cdb4255f49fb625d#2","event":{"actor":{"id":"order","role":"flow"},"at":1767614413360,"input":{"sale":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1767616213230,"language":"en","method":"stripe","payment":"e661cdb4255f49fb625d.1","since":1767614413294,"title":"Order #3 · Tillroll"}},"origins":["customer"],"session":"payment:e661cdb4255f49fb625d.1","subject":"5599c146-2754-41f8-915c-093cb146e964","type":"start"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"EMpupxm-d1Lt74LJekdxF3BvnyDm4wZWkKGvABGHd70"}	0YWK0tzAMw381h1eUFTIPdTDZoT94FKtA4qGIN5ywso
payment:e661cdb4255f49fb625d.1	2	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1767616213230,"language":"en","method":"stripe","payment":"e661cdb4255f49fb625d.1","since":1767614413294,"title":"Order #3 · Tillroll"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["customer"],"tool":"payment.offer"}],"cause":"entry:1","event":{"actor":{"id":"payment.start","role":"tool"},"at":1767614413365,"call":1,"output":null,"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"0YWK0tzAMw381h1eUFTIPdTDZoT94FKtA4qGIN5ywso","seq":2,"state":"7ajbHToeNxyqJjKmTUzUtgk8jjw46GtPwSaDdWaLp7c"}	kXNVOUHWo0MLIiDsat4yx-NTGpZ897ngJQpaqC5-ASk
payment:e661cdb4255f49fb625d.1	3	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"offer":{"reference":"cs_live_587e3e38037184232a140ee6","url":"http://127.0.0.1:45385/checkout/cs_live_587e3e38037184232a140ee6"},"payment":"e661cdb4255f49fb625d.1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":3,"origins":["customer","provider"],"tool":"payment.show"}],"cause":"entry:2","event":{"actor":{"id":"payment.offer","role":"tool"},"at":1767614413414,"call":2,"origin":"provider","output":{"reference":"cs_live_587e3e38037184232a140ee6","url":"http://127.0.0.1:45385/checkout/cs_live_587e3e38037184232a140ee6"},"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"kXNVOUHWo0MLIiDsat4yx-NTGpZ897ngJQpaqC5-ASk","seq":3,"state":"gFSjCOPwdv8HpFEVqjkEaV3IHe6Y_31yuSlmdzNvkBg"}	_-jfr2P7qoXBVjU_Xy_fvZE-PwC40KjyinKKnovY_b0
payment:e661cdb4255f49fb625d.1	4	{"calls":[],"cause":"entry:3","event":{"actor":{"id":"payment.show","role":"tool"},"at":1767614413430,"call":3,"output":null,"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"_-jfr2P7qoXBVjU_Xy_fvZE-PwC40KjyinKKnovY_b0","seq":4,"state":"N4ZOx8I8zVb0rqhbGSibX_AKrbSQz-a06d43TX7SH9I"}	NHle83y7FlbYwx5n6XH5B3jzqm37HGbDjHs62amNfcc
call.charge.record:fda1a1c9da01f105873d8ed73dd24124	1	{"calls":[{"actor":{"id":"stripe","role":"provider"},"args":{"amount":1000,"currency":"USD","payment":"e661cdb4255f49fb625d.1","reference":"pi_67154a5b5d954673605149b5"},"decision":{"context":{},"effect":"allow","rule":"providers-report"},"id":1,"origins":["provider"],"tool":"charge.record"}],"cause":"sweep","event":{"actor":{"id":"stripe","role":"provider"},"at":1767614414974,"input":{"args":{"amount":1000,"currency":"USD","payment":"e661cdb4255f49fb625d.1","reference":"pi_67154a5b5d954673605149b5"}},"origins":["provider"],"session":"call.charge.record:fda1a1c9da01f105873d8ed73dd24124","subject":"stripe","type":"start"},"flow":"qjjAOsw5ctxbbh1YLWrAZvjQerks-z1NlAezq7xRcCY","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"A7Tr2TvbgnFSmUs5BgZluzAAuqECrgxGmFSvDy1S8JI"}	3Q5cbRMwMigOcd5W3V0lMdSjz03Qh26b8Y1JgtpsMj4
call.charge.record:fda1a1c9da01f105873d8ed73dd24124	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"charge.record","role":"tool"},"at":1767614415054,"call":1,"output":null,"type":"result"},"flow":"qjjAOsw5ctxbbh1YLWrAZvjQerks-z1NlAezq7xRcCY","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"3Q5cbRMwMigOcd5W3V0lMdSjz03Qh26b8Y1JgtpsMj4","seq":2,"state":"Tc4-xOjcklxuHzJY6S7UWL1R4ot-9kvHWusV_C1sLsw"}	V-pZ9KHbHczKdK84pMb3djMJsP6NOpqW9_M40ZgJEQI
payment:e661cdb4255f49fb625d.1	5	{"calls":[],"cause":"entry:call.charge.record:fda1a1c9da01f105873d8ed73dd24124#1","event":{"actor":{"id":"call.charge.record","role":"flow"},"at":1767614415075,"data":{},"name":"paid","origins":["provider"],"type":"fact"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"NHle83y7FlbYwx5n6XH5B3jzqm37HGbDjHs62amNfcc","seq":5,"state":"1891JeT9JlYkkIymmRt5J-8i0JEGeM-e-_TbgKqko4Y"}	Z0hP_Kuioq5bdpFUmprMc2_48zWffl2uHaiCpadz308
order:e661cdb4255f49fb625d	4	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"order":"e661cdb4255f49fb625d"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":3,"origins":["customer"],"tool":"order.book"}],"cause":"entry:call.charge.record:fda1a1c9da01f105873d8ed73dd24124#1","event":{"actor":{"id":"call.charge.record","role":"flow"},"at":1767614415075,"data":{},"name":"paid","origins":["provider"],"type":"fact"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"1ZjzMVY6ohupl6g1zdhZqJ7ZaAH7JVErgbJkEpENZZA","seq":4,"state":"oOnCCTkkFe52nMkpcJo9Du1LfPwwgP-9_4LBMGalcPY"}	DYQtzquW9W7hAJCyHZvLcJQu5LC7QgOBGdoEhmOFrD4
order:e661cdb4255f49fb625d	5	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"order":"e661cdb4255f49fb625d"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":4,"origins":["customer"],"tool":"document.issueReceipt"}],"cause":"entry:4","event":{"actor":{"id":"order.book","role":"tool"},"at":1767614415118,"call":3,"output":"confirmed","type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"DYQtzquW9W7hAJCyHZvLcJQu5LC7QgOBGdoEhmOFrD4","seq":5,"state":"SIp-M004CFKr_GxtUlVv1AsanVPB2rzEeGQPuLmAP4s"}	n2ofPK9ihSH0o0u9JXcqeIPEqA7kxrGB9RqP09zYbjI
order:e661cdb4255f49fb625d	6	{"calls":[],"cause":"entry:5","event":{"actor":{"id":"document.issueReceipt","role":"tool"},"at":1767614415147,"call":4,"output":null,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"n2ofPK9ihSH0o0u9JXcqeIPEqA7kxrGB9RqP09zYbjI","seq":6,"state":"_6RfKZBTtAcV0HAqmkoAKMANkkGmk81TqjUTbxNwLNU"}	iINHKR0Iuv_dJcq3wOHixQb1LxsD7t8p6xzz9GGs-C8
refund:53bb1f455cc6731eaece.r1	1	{"calls":[{"actor":{"id":"refund","role":"flow"},"args":{"amount":300,"charge":"pi_8659e4d0f6b8a37ef4768de5","currency":"USD","method":"stripe","refund":"53bb1f455cc6731eaece.r1","since":1767614415469,"telegram":"vault:Cu10atOL9suEx_8ME5SdIA"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":1,"origins":["staff"],"tool":"refund.send"}],"cause":"entry:call.refund.request:53bb1f455cc6731eaece.47580eaba9e30610fb48#1","event":{"actor":{"id":"call.refund.request","role":"flow"},"at":1767614415626,"input":{"wanted":{"amount":300,"charge":"pi_8659e4d0f6b8a37ef4768de5","currency":"USD","method":"stripe","refund":"53bb1f455cc6731eaece.r1","since":1767614415469,"telegram":"vault:Cu10atOL9suEx_8ME5SdIA"}},"origins":["staff"],"session":"refund:53bb1f455cc6731eaece.r1","subject":"5599c146-2754-41f8-915c-093cb146e964","type":"start"},"flow":"LlYIUbfUlpZDBAKfuToFzJiniGiDSd4WsjBLS06yo58","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"FRjEBJDDR99ExrdHWMi1yVif5hZNWq8lssLxU1K8mL0"}	F2BhbTHtAnDvHyvARYaPw8CEgy8E3cpUOOtTCVr604M
refund:53bb1f455cc6731eaece.r1	2	{"calls":[{"actor":{"id":"refund","role":"flow"},"args":{"outcome":{"reference":"re_b65480a21710db5de6326b03","status":"succeeded"},"problem":null,"refund":"53bb1f455cc6731eaece.r1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["provider","staff"],"tool":"refund.record"}],"cause":"entry:1","event":{"actor":{"id":"refund.send","role":"tool"},"at":1767614415735,"call":1,"origin":"provider","output":{"reference":"re_b65480a21710db5de6326b03","status":"succeeded"},"type":"result"},"flow":"LlYIUbfUlpZDBAKfuToFzJiniGiDSd4WsjBLS06yo58","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"F2BhbTHtAnDvHyvARYaPw8CEgy8E3cpUOOtTCVr604M","seq":2,"state":"V8k_-tDMwUbf5Vz2QyNGYuatOW7FhCPRkqc4ur1MDS4"}	kDIevJEv75yWwQd7fWOUw5G6wUphMS0BTM5P21f5vf8
refund:53bb1f455cc6731eaece.r1	3	{"calls":[],"cause":"entry:2","event":{"actor":{"id":"refund.record","role":"tool"},"at":1767614415839,"call":2,"output":null,"type":"result"},"flow":"LlYIUbfUlpZDBAKfuToFzJiniGiDSd4WsjBLS06yo58","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"kDIevJEv75yWwQd7fWOUw5G6wUphMS0BTM5P21f5vf8","seq":3,"state":"c7IRwtH69mJjDar2L7A_muKurSUEZKcS-vZFc8DYpZg"}	uQ7O5dwwQzQcUwD0gHSOTMekH1LBLVUyhLfN6exJ6HU
call.refund.request:e661cdb4255f49fb625d.3ba0735873dbd103a8e4	1	{"calls":[{"actor":{"id":"eb717ecc-635f-4e84-bfc7-266d23beea71","role":"manager"},"args":{"order":"e661cdb4255f49fb625d","reason":"vault:KHDUBqGYvpS26HTuLBtIFA","restock":false,"what":{"amount":700}},"decision":{"context":{"amount":700,"currency":"USD","order":"e661cdb4255f49fb625d","refundable":1000,"standing":{"role":"manager","waived":false},"total":700},"effect":"approve","rule":"second-person-for-refunds"},"id":1,"origins":["staff"],"tool":"refund.request"}],"cause":"request:172a4c43-fcf7-42ec-a9e1-d68b53eccc16","event":{"actor":{"id":"eb717ecc-635f-4e84-bfc7-266d23beea71","role":"manager"},"at":1767614415932,"input":{"args":{"order":"e661cdb4255f49fb625d","reason":"vault:KHDUBqGYvpS26HTuLBtIFA","restock":false,"what":{"amount":700}}},"origins":["staff"],"session":"call.refund.request:e661cdb4255f49fb625d.3ba0735873dbd103a8e4","subject":"5599c146-2754-41f8-915c-093cb146e964","type":"start"},"flow":"Y3Wy-Fmbey7KMTO8tsfclgICvHw3p2fKuMVcKQHuA3s","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"U-FvP4HyIoNWDGkztpzRXBIS6CMgTvDTG8Hi5FwVTxY"}	azdIuO-ESiT6yx0WTiZoeWfv4_berQSM14S4nMpOVKw
call.refund.request:e661cdb4255f49fb625d.3ba0735873dbd103a8e4	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"runtime","role":"runtime"},"at":1767614415963,"awaits":"approval","call":1,"type":"held","until":1767700815963},"flow":"Y3Wy-Fmbey7KMTO8tsfclgICvHw3p2fKuMVcKQHuA3s","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"azdIuO-ESiT6yx0WTiZoeWfv4_berQSM14S4nMpOVKw","seq":2,"state":"s9TAPID8B-t3Bsun0SLbpurwpvFTlZdmrB7rjSZeaaM"}	rYTVHjFOYDOKVhTzHOV22hfUYkk2YOhs-Xclj28BeGM
call.document.followRefund:53bb1f455cc6731eaece.r1.succeeded	1	{"calls":[{"actor":{"id":"refund","role":"flow"},"args":{"refund":"53bb1f455cc6731eaece.r1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":1,"origins":["provider","staff"],"tool":"document.followRefund"}],"cause":"entry:refund:53bb1f455cc6731eaece.r1#2","event":{"actor":{"id":"refund","role":"flow"},"at":1767614415887,"input":{"args":{"refund":"53bb1f455cc6731eaece.r1"}},"origins":["provider","staff"],"session":"call.document.followRefund:53bb1f455cc6731eaece.r1.succeeded","subject":"5599c146-2754-41f8-915c-093cb146e964","type":"start"},"flow":"AWkZH_42DiNEzG7WZ8n-aBSfNZgx0vishpJKmpnu2sk","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"Ma9lvvvmij-gHVWLFxgZMz8nEjzGZ4sbyQ4CI38DT3I"}	eMSfdsfWELHtLYPAN2gUn_x80siEtiClNbmri40TlX4
call.document.followRefund:53bb1f455cc6731eaece.r1.succeeded	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"document.followRefund","role":"tool"},"at":1767614416006,"call":1,"output":null,"type":"result"},"flow":"AWkZH_42DiNEzG7WZ8n-aBSfNZgx0vishpJKmpnu2sk","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"eMSfdsfWELHtLYPAN2gUn_x80siEtiClNbmri40TlX4","seq":2,"state":"ne96YBMl8nmkdv3uuPgWWnLErVf3K0t-Kpun741j0_U"}	z3zdDbvbbrUqKbZ9dgpFMKIzuhSYe6TSovX_57PtRAw
call.cart.setItem:7575a7c6-93bb-4e67-9366-643b6b1a7492	1	{"calls":[{"actor":{"id":"5599c146-2754-41f8-915c-093cb146e964","role":"customer"},"args":{"customer":"5599c146-2754-41f8-915c-093cb146e964","quantity":1,"variant":2},"decision":{"context":{},"effect":"allow","rule":"own-cart"},"id":1,"origins":["customer"],"tool":"cart.setItem"}],"cause":"request:fed8f5fe-d7aa-42ae-a178-f78f7da4f09f","event":{"actor":{"id":"5599c146-2754-41f8-915c-093cb146e964","role":"customer"},"at":1767614416083,"input":{"args":{"customer":"5599c146-2754-41f8-915c-093cb146e964","quantity":1,"variant":2}},"origins":["customer"],"session":"call.cart.setItem:7575a7c6-93bb-4e67-9366-643b6b1a7492","subject":"5599c146-2754-41f8-915c-093cb146e964","type":"start"},"flow":"sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"dPZvzstShBCHQtQqwCmx1ZPWA1TEVcwOcwsD7sZnrtM"}	ySnkU7pW0AMIzFke3770HlwJ2cUU2Km5euRVX__X_EA
call.cart.setItem:7575a7c6-93bb-4e67-9366-643b6b1a7492	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"cart.setItem","role":"tool"},"at":1767614416131,"call":1,"output":null,"type":"result"},"flow":"sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"ySnkU7pW0AMIzFke3770HlwJ2cUU2Km5euRVX__X_EA","seq":2,"state":"HfTPFC_8jxjXXP_0eZjoZlAvDnI9J6nM5sJ84Xm-cs8"}	vLbMDk1FN-0jVRlAlHiNPA87wrw8wg4Yrs2hoWJGRVA
order:1f4f49ac156dc0658155	1	{"calls":[{"actor":{"id":"5599c146-2754-41f8-915c-093cb146e964","role":"customer"},"args":{"customer":"5599c146-2754-41f8-915c-093cb146e964","expectedTotal":1000,"fulfilment":"pickup","id":"1f4f49ac156dc0658155","items":[],"method":"stripe","offer":null,"slot":null},"decision":{"context":{},"effect":"allow","rule":"own-order"},"id":1,"origins":["customer"],"tool":"order.place"}],"cause":"request:001c8701-7bbf-46e6-900d-6bbb8e0e0b3e","event":{"actor":{"id":"5599c146-2754-41f8-915c-093cb146e964","role":"customer"},"at":1767614416235,"input":{"customer":"5599c146-2754-41f8-915c-093cb146e964","expectedTotal":1000,"fulfilment":"pickup","id":"1f4f49ac156dc0658155","items":[],"method":"stripe","offer":null,"slot":null},"origins":["customer"],"session":"order:1f4f49ac156dc0658155","subject":"5599c146-2754-41f8-915c-093cb146e964","type":"start"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"zOr_sSbqAiVuftku05BVXnDhrzBp6uaawXLzvEuB4eE"}	JpOJuGNJwhEPYOWCy0Ke-KvjZ6PCd_G6NrbQOck6yY8
order:1f4f49ac156dc0658155	2	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"method":"stripe","order":"1f4f49ac156dc0658155"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["customer"],"tool":"order.bill"}],"cause":"entry:1","event":{"actor":{"id":"order.place","role":"tool"},"at":1767614416316,"call":1,"output":1767616216279,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"JpOJuGNJwhEPYOWCy0Ke-KvjZ6PCd_G6NrbQOck6yY8","seq":2,"state":"u_7_gonYgocnCIqK7EToCh_-njZATm11W_sZG-ByLEY"}	AiKhBzzIjn5egmofQZAurMQ3XKFl1l7Zs3bTfian41I
order:1f4f49ac156dc0658155	3	{"calls":[],"cause":"entry:2","event":{"actor":{"id":"order.bill","role":"tool"},"at":1767614416406,"call":2,"output":1767616216279,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"AiKhBzzIjn5egmofQZAurMQ3XKFl1l7Zs3bTfian41I","seq":3,"state":"f31p0fYhjBZPERyGdNs7Wx2pZ1vUC4WSEljIO2JMcCY"}	gmHHzGzeloVfCyCVnF3vlFx-m3PykCQ2bRao8VCu7To
payment:1f4f49ac156dc0658155.1	1	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"payment":"1f4f49ac156dc0658155.1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":1,"origins":["customer"],"tool":"payment.start"}],"cause":"entry:order:1f4f49ac156dc0658155#2","event":{"actor":{"id":"order","role":"flow"},"at":1767614416434,"input":{"sale":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1767616216279,"language":"en","method":"stripe","payment":"1f4f49ac156dc0658155.1","since":1767614416321,"title":"Order #4 · Tillroll"}},"origins":["customer"],"session":"payment:1f4f49ac156dc0658155.1","subject":"5599c146-2754-41f8-915c-093cb146e964","type":"start"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"o9WRFz3VMzS6raAvzOXsQXrt1hvqI8v9C7unvAqmLII"}	QMf-g7IgGp4czbC4ag6A9Xz47ap-IXHAk34HqX8jLTk
payment:1f4f49ac156dc0658155.1	2	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1767616216279,"language":"en","method":"stripe","payment":"1f4f49ac156dc0658155.1","since":1767614416321,"title":"Order #4 · Tillroll"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["customer"],"tool":"payment.offer"}],"cause":"entry:1","event":{"actor":{"id":"payment.start","role":"tool"},"at":1767614416455,"call":1,"output":null,"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"QMf-g7IgGp4czbC4ag6A9Xz47ap-IXHAk34HqX8jLTk","seq":2,"state":"NXL7iFLFzqsqoqHFB3YOSjNYe0fTp9CVgW7m5fRdX4g"}	8s74D7d35K2w4XxZXMmTbk6ejFVcupDO7OrPqazXs14
call.cart.setItem:bea56457-3422-4ca3-96a4-d8ef843097c6	1	{"calls":[{"actor":{"id":"5599c146-2754-41f8-915c-093cb146e964","role":"customer"},"args":{"customer":"5599c146-2754-41f8-915c-093cb146e964","quantity":1,"variant":3},"decision":{"context":{},"effect":"allow","rule":"own-cart"},"id":1,"origins":["customer"],"tool":"cart.setItem"}],"cause":"request:4f2ba834-351d-404d-8155-50f11248abd8","event":{"actor":{"id":"5599c146-2754-41f8-915c-093cb146e964","role":"customer"},"at":1767614416732,"input":{"args":{"customer":"5599c146-2754-41f8-915c-093cb146e964","quantity":1,"variant":3}},"origins":["customer"],"session":"call.cart.setItem:bea56457-3422-4ca3-96a4-d8ef843097c6","subject":"5599c146-2754-41f8-915c-093cb146e964","type":"start"},"flow":"sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"v2WBPB7lASxkZ1maRcrSTUFJFDBOQc2PuTY_k3hKpgc"}	NSVAJ7gRgELSk7AxczhrJj2Wj8crmS1SoUqT5GMmcWg
call.cart.setItem:bea56457-3422-4ca3-96a4-d8ef843097c6	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"cart.setItem","role":"tool"},"at":1767614416783,"call":1,"output":null,"type":"result"},"flow":"sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"NSVAJ7gRgELSk7AxczhrJj2Wj8crmS1SoUqT5GMmcWg","seq":2,"state":"rcCv1bWV0VMUp3FEICvRYLWVVQdXQCaBzIG3T_j1u2o"}	G0HJKcmeRFGTnIR0bo94UUXVsAH1C9JrX3znyxf2mas
call.approval.record:8s4NUIApx_kk0ydDUvzodMcrEH5-80gHPE6KJyeLaQk.held	1	{"calls":[{"actor":{"id":"runtime","role":"runtime"},"args":{"hash":"8s4NUIApx_kk0ydDUvzodMcrEH5-80gHPE6KJyeLaQk","held":{"awaits":"approval","context":{"amount":700,"currency":"USD","order":"e661cdb4255f49fb625d","refundable":1000,"standing":{"role":"manager","waived":false},"total":700},"person":{"id":"eb717ecc-635f-4e84-bfc7-266d23beea71","role":"manager"},"request":{"actor":{"id":"eb717ecc-635f-4e84-bfc7-266d23beea71","role":"manager"},"args":{"order":"e661cdb4255f49fb625d","reason":"vault:KHDUBqGYvpS26HTuLBtIFA","restock":false,"what":{"amount":700}},"origins":["staff"],"tool":"refund.request"},"rule":"second-person-for-refunds","session":"call.refund.request:e661cdb4255f49fb625d.3ba0735873dbd103a8e4","until":1767700815963}},"decision":{"context":{},"effect":"allow","rule":"runtime-reports-holds"},"id":1,"origins":[],"tool":"approval.record"}],"cause":"session:call.refund.request:e661cdb4255f49fb625d.3ba0735873dbd103a8e4","event":{"actor":{"id":"runtime","role":"runtime"},"at":1767614416016,"input":{"args":{"hash":"8s4NUIApx_kk0ydDUvzodMcrEH5-80gHPE6KJyeLaQk","held":{"awaits":"approval","context":{"amount":700,"currency":"USD","order":"e661cdb4255f49fb625d","refundable":1000,"standing":{"role":"manager","waived":false},"total":700},"person":{"id":"eb717ecc-635f-4e84-bfc7-266d23beea71","role":"manager"},"request":{"actor":{"id":"eb717ecc-635f-4e84-bfc7-266d23beea71","role":"manager"},"args":{"order":"e661cdb4255f49fb625d","reason":"vault:KHDUBqGYvpS26HTuLBtIFA","restock":false,"what":{"amount":700}},"origins":["staff"],"tool":"refund.request"},"rule":"second-person-for-refunds","session":"call.refund.request:e661cdb4255f49fb625d.3ba0735873dbd103a8e4","until":1767700815963}}},"origins":[],"session":"call.approval.record:8s4NUIApx_kk0ydDUvzodMcrEH5-80gHPE6KJyeLaQk.held","subject":"runtime","type":"start"},"flow":"mL6cq_EE-JkHMZ4NbkCzHkjPOhqv0lHnEjL4fjGr7Ig","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"4X-ULx8QIihhwhqKYvFe0Ow6CDA_cADwSuA1R_ry1ak"}	_ox8tiM5-95SKxoPcup1nIIlu3GrRN3T-nRZb8Sn1VM
call.approval.record:8s4NUIApx_kk0ydDUvzodMcrEH5-80gHPE6KJyeLaQk.held	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"approval.record","role":"tool"},"at":1767614416146,"call":1,"output":null,"type":"result"},"flow":"mL6cq_EE-JkHMZ4NbkCzHkjPOhqv0lHnEjL4fjGr7Ig","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"_ox8tiM5-95SKxoPcup1nIIlu3GrRN3T-nRZb8Sn1VM","seq":2,"state":"p4i_VENHGfPWACZnixMyTZEUGnCwvEXIfLaAV3kG8Qc"}	cDzsw5-IKMmbCI-yI2CoEnUYldt2uVPB2SHRdKH6rdU
order:19775084bf74bfbffa4b	1	{"calls":[{"actor":{"id":"5599c146-2754-41f8-915c-093cb146e964","role":"customer"},"args":{"customer":"5599c146-2754-41f8-915c-093cb146e964","expectedTotal":50,"fulfilment":"digital","id":"19775084bf74bfbffa4b","items":[],"method":"stars","offer":null,"slot":null},"decision":{"context":{},"effect":"allow","rule":"own-order"},"id":1,"origins":["customer"],"tool":"order.place"}],"cause":"request:b2dc6a49-6d01-4732-a8f7-4aae1eff032d","event":{"actor":{"id":"5599c146-2754-41f8-915c-093cb146e964","role":"customer"},"at":1767614416820,"input":{"customer":"5599c146-2754-41f8-915c-093cb146e964","expectedTotal":50,"fulfilment":"digital","id":"19775084bf74bfbffa4b","items":[],"method":"stars","offer":null,"slot":null},"origins":["customer"],"session":"order:19775084bf74bfbffa4b","subject":"5599c146-2754-41f8-915c-093cb146e964","type":"start"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"ZfuDAA5pi1yCQUdTrmDp_QGqdnhr3Sh00bfL13GsSPY"}	PiFlkKuWbVymQBQ4iq1nhxab4B2MWBCntOhJtd-1UGg
order:19775084bf74bfbffa4b	2	{"calls":[{"actor":{"id":"order","role":"flow"},"args":{"method":"stars","order":"19775084bf74bfbffa4b"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["customer"],"tool":"order.bill"}],"cause":"entry:1","event":{"actor":{"id":"order.place","role":"tool"},"at":1767614416851,"call":1,"output":1767616216826,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"PiFlkKuWbVymQBQ4iq1nhxab4B2MWBCntOhJtd-1UGg","seq":2,"state":"bzDn-D3Jd395oVvKpOTcYfx7hAXbknLy-tElAKOhcF0"}	ZdzhMKDKwPFfdkDInhmXWxKqpmVANY2g3Oajz47fDJI
order:19775084bf74bfbffa4b	3	{"calls":[],"cause":"entry:2","event":{"actor":{"id":"order.bill","role":"tool"},"at":1767614416871,"call":2,"output":1767616216826,"type":"result"},"flow":"B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"ZdzhMKDKwPFfdkDInhmXWxKqpmVANY2g3Oajz47fDJI","seq":3,"state":"x2kCh76pWyk9AsNzhdPhhxF28kcXXvKSjDlUk3HcTVY"}	2eOsh7Xc06r5iyJq3IWi0riqFugyxH9r5STBXO7D0I8
payment:19775084bf74bfbffa4b.1	1	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"payment":"19775084bf74bfbffa4b.1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":1,"origins":["customer"],"tool":"payment.start"}],"cause":"entry:order:19775084bf74bfbffa4b#2","event":{"actor":{"id":"order","role":"flow"},"at":1767614416881,"input":{"sale":{"amount":50,"currency":"XTR","description":"1 × Game","expiresAt":1767616216826,"language":"en","method":"stars","payment":"19775084bf74bfbffa4b.1","since":1767614416864,"title":"Order #5 · Tillroll"}},"origins":["customer"],"session":"payment:19775084bf74bfbffa4b.1","subject":"5599c146-2754-41f8-915c-093cb146e964","type":"start"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"MvElNbFtU5a-z7xnIEph60w7NhCJ1wHdp8pO4Lzed2A"}	56RMMIRaXkY_w8NxBURAX2amYKvNb_0A6rMeMEtr_Mo
payment:19775084bf74bfbffa4b.1	2	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"amount":50,"currency":"XTR","description":"1 × Game","expiresAt":1767616216826,"language":"en","method":"stars","payment":"19775084bf74bfbffa4b.1","since":1767614416864,"title":"Order #5 · Tillroll"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":2,"origins":["customer"],"tool":"payment.offer"}],"cause":"entry:1","event":{"actor":{"id":"payment.start","role":"tool"},"at":1767614416897,"call":1,"output":null,"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"56RMMIRaXkY_w8NxBURAX2amYKvNb_0A6rMeMEtr_Mo","seq":2,"state":"Vqp3VRQbtt0tvZZcQH5Z7H84r8WeRXz3xcyfpLi3MUY"}	HGpnxnH3iNzEX24D9iIAlAMLkIG2SweMS4Bw_8tt4W4
payment:19775084bf74bfbffa4b.1	3	{"calls":[{"actor":{"id":"payment","role":"flow"},"args":{"offer":{"reference":null,"url":"https://t.me/$lfkSN7zBHZvJBDNUpvftdWdu"},"payment":"19775084bf74bfbffa4b.1"},"decision":{"context":{},"effect":"allow","rule":"shipped-flows"},"id":3,"origins":["customer","provider"],"tool":"payment.show"}],"cause":"entry:2","event":{"actor":{"id":"payment.offer","role":"tool"},"at":1767614416944,"call":2,"origin":"provider","output":{"reference":null,"url":"https://t.me/$lfkSN7zBHZvJBDNUpvftdWdu"},"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"HGpnxnH3iNzEX24D9iIAlAMLkIG2SweMS4Bw_8tt4W4","seq":3,"state":"fyVPDrToUcTi8pxyMjyFSOa7F-P0r_ul4lIU9TlULdQ"}	ckB9XOUDR8xQ4bl3yMeDPN2p61-sw8EHSGvKtf4E99c
payment:19775084bf74bfbffa4b.1	4	{"calls":[],"cause":"entry:3","event":{"actor":{"id":"payment.show","role":"tool"},"at":1767614416960,"call":3,"output":null,"type":"result"},"flow":"MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"ckB9XOUDR8xQ4bl3yMeDPN2p61-sw8EHSGvKtf4E99c","seq":4,"state":"bPdoKfqow9V16G-dKu9paM7kYPDZjBj130kgz4N-91c"}	2yNRUbmwN3JKbqlIZFlZRCrpaFjyHF5BFEfR5JfoNy4
call.journal.seal:4e85f21e-9bb5-458c-bacd-bbb29574896a	1	{"calls":[{"actor":{"id":"operator","role":"owner"},"args":{},"decision":{"context":{},"effect":"allow","rule":"owners-seal"},"id":1,"origins":["staff"],"tool":"journal.seal"}],"cause":"command","event":{"actor":{"id":"operator","role":"owner"},"at":1767614425861,"input":{"args":{}},"origins":["staff"],"session":"call.journal.seal:4e85f21e-9bb5-458c-bacd-bbb29574896a","subject":"operator","type":"start"},"flow":"XAu2Yc7zhnd3YyZyNfPrmFieVYD3DAXdeiJKATj2S9g","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":null,"seq":1,"state":"HvwJN3NSbVpZKcsKTGbjuS6NOV6Cw6I2zXi9NIGqKS8"}	cVX5_VGoFPh9V44fXT1PQQb-wSryWVcI6eDxug33H2Q
call.journal.seal:4e85f21e-9bb5-458c-bacd-bbb29574896a	2	{"calls":[],"cause":"entry:1","event":{"actor":{"id":"journal.seal","role":"tool"},"at":1767614426076,"call":1,"output":{"at":1767614425882,"digest":"ej4yBIpBcn8UBAS_gu6Xo2UU48en5JyIlTsGtfFaXFc","number":1,"previous":null,"sessions":35},"type":"result"},"flow":"XAu2Yc7zhnd3YyZyNfPrmFieVYD3DAXdeiJKATj2S9g","format":1,"policy":"SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw","previous":"cVX5_VGoFPh9V44fXT1PQQb-wSryWVcI6eDxug33H2Q","seq":2,"state":"QoBHWUZ-hj7WQ2rqBJqrS7maagY-SXqDMM0gTcrSwwo"}	c5qiUqmhUx-5xjOACbRIgkcOpRDArGFV26rtKjp0YKQ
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
3	60151c1fdd1a22bbf7ced40f573d05f94e73bd75ad7f12608cc0fd25b4ba18d2	vault:8n1-4eEtT-lnXhL8UWomjg	19775084bf74bfbffa4b	f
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
42	abf0b80e-711b-4fd7-94ac-b3245205ca41	f	1767614425882	0	{"key": "seal", "right": "own", "digest": "ej4yBIpBcn8UBAS_gu6Xo2UU48en5JyIlTsGtfFaXFc", "number": 1, "previous": null}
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
07a9f431d74e9eb0e592	1	5599c146-2754-41f8-915c-093cb146e964	confirmed	\N	pickup	stripe	USD	{"tax": 0, "lines": [{"tax": 0, "title": "Mug", "total": 1000, "detail": null, "extras": [], "product": 2, "taxRate": 0, "variant": 2, "discount": 0, "quantity": 1, "subtotal": 1000, "unitPrice": 1000}], "taxes": [{"net": 1000, "tax": 0, "rate": 0}], "total": 1000, "delivery": null, "discount": 0, "subtotal": 1000, "taxIncluded": true}	[1]	\N	\N	vault:CTY4-3Gv9QqdELgPuRc7ow	\N	\N	\N	\N	\N	\N	\N	f	1767614408117	1767616208117	1767614409972	\N	1767614409972	\N
53bb1f455cc6731eaece	2	5599c146-2754-41f8-915c-093cb146e964	confirmed	\N	pickup	stripe	USD	{"tax": 0, "lines": [{"tax": 0, "title": "Mug", "total": 1000, "detail": null, "extras": [], "product": 2, "taxRate": 0, "variant": 2, "discount": 0, "quantity": 1, "subtotal": 1000, "unitPrice": 1000}], "taxes": [{"net": 1000, "tax": 0, "rate": 0}], "total": 1000, "delivery": null, "discount": 0, "subtotal": 1000, "taxIncluded": true}	[1]	\N	\N	vault:CTY4-3Gv9QqdELgPuRc7ow	\N	\N	\N	\N	\N	\N	\N	f	1767614410538	1767616210538	1767614412529	\N	1767614412529	\N
e661cdb4255f49fb625d	3	5599c146-2754-41f8-915c-093cb146e964	confirmed	\N	pickup	stripe	USD	{"tax": 0, "lines": [{"tax": 0, "title": "Mug", "total": 1000, "detail": null, "extras": [], "product": 2, "taxRate": 0, "variant": 2, "discount": 0, "quantity": 1, "subtotal": 1000, "unitPrice": 1000}], "taxes": [{"net": 1000, "tax": 0, "rate": 0}], "total": 1000, "delivery": null, "discount": 0, "subtotal": 1000, "taxIncluded": true}	[1]	\N	\N	vault:CTY4-3Gv9QqdELgPuRc7ow	\N	\N	\N	\N	\N	\N	\N	f	1767614413230	1767616213230	1767614415079	\N	1767614415079	\N
1f4f49ac156dc0658155	4	5599c146-2754-41f8-915c-093cb146e964	awaiting_payment	\N	pickup	stripe	USD	{"tax": 0, "lines": [{"tax": 0, "title": "Mug", "total": 1000, "detail": null, "extras": [], "product": 2, "taxRate": 0, "variant": 2, "discount": 0, "quantity": 1, "subtotal": 1000, "unitPrice": 1000}], "taxes": [{"net": 1000, "tax": 0, "rate": 0}], "total": 1000, "delivery": null, "discount": 0, "subtotal": 1000, "taxIncluded": true}	[1]	\N	\N	vault:CTY4-3Gv9QqdELgPuRc7ow	\N	\N	\N	\N	\N	\N	\N	f	1767614416279	1767616216279	\N	\N	\N	\N
19775084bf74bfbffa4b	5	5599c146-2754-41f8-915c-093cb146e964	awaiting_payment	\N	digital	stars	XTR	{"tax": 0, "lines": [{"tax": 0, "title": "Game", "total": 50, "detail": null, "extras": [], "product": 3, "taxRate": 0, "variant": 3, "discount": 0, "quantity": 1, "subtotal": 50, "unitPrice": 50}], "taxes": [{"net": 50, "tax": 0, "rate": 0}], "total": 50, "delivery": null, "discount": 0, "subtotal": 50, "taxIncluded": true}	[1]	\N	\N	vault:CTY4-3Gv9QqdELgPuRc7ow	\N	\N	\N	\N	\N	\N	\N	f	1767614416826	1767616216826	\N	\N	\N	\N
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
07a9f431d74e9eb0e592.1	07a9f431d74e9eb0e592	{"since": 1767614408159, "title": "Order #1 · Tillroll", "amount": 1000, "method": "stripe", "payment": "07a9f431d74e9eb0e592.1", "currency": "USD", "language": "en", "expiresAt": 1767616208117, "description": "1 × Mug"}	f	paid	f	cs_live_c73c840f83c239d87ffb4e40	http://127.0.0.1:45385/checkout/cs_live_c73c840f83c239d87ffb4e40	\N	\N	\N
19775084bf74bfbffa4b.1	19775084bf74bfbffa4b	{"since": 1767614416864, "title": "Order #5 · Tillroll", "amount": 50, "method": "stars", "payment": "19775084bf74bfbffa4b.1", "currency": "XTR", "language": "en", "expiresAt": 1767616216826, "description": "1 × Game"}	f	open	f	\N	https://t.me/$lfkSN7zBHZvJBDNUpvftdWdu	\N	\N	\N
53bb1f455cc6731eaece.1	53bb1f455cc6731eaece	{"since": 1767614410597, "title": "Order #2 · Tillroll", "amount": 1000, "method": "stripe", "payment": "53bb1f455cc6731eaece.1", "currency": "USD", "language": "en", "expiresAt": 1767616210538, "description": "1 × Mug"}	f	paid	f	cs_live_c2205ff9753566a9a19d4149	http://127.0.0.1:45385/checkout/cs_live_c2205ff9753566a9a19d4149	\N	\N	\N
1f4f49ac156dc0658155.1	1f4f49ac156dc0658155	{"since": 1767614416321, "title": "Order #4 · Tillroll", "amount": 1000, "method": "stripe", "payment": "1f4f49ac156dc0658155.1", "currency": "USD", "language": "en", "expiresAt": 1767616216279, "description": "1 × Mug"}	f	open	f	cs_live_121537cad039452451adad01	http://127.0.0.1:45385/checkout/cs_live_121537cad039452451adad01	\N	\N	1767614419569
e661cdb4255f49fb625d.1	e661cdb4255f49fb625d	{"since": 1767614413294, "title": "Order #3 · Tillroll", "amount": 1000, "method": "stripe", "payment": "e661cdb4255f49fb625d.1", "currency": "USD", "language": "en", "expiresAt": 1767616213230, "description": "1 × Mug"}	f	paid	f	cs_live_587e3e38037184232a140ee6	http://127.0.0.1:45385/checkout/cs_live_587e3e38037184232a140ee6	\N	\N	\N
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
q68QUNPjJIgL8LCjAe2gnzkFzlzYMk9G5dTanrGYbJA	1767614404658	{"rules":[{"id":"shipped-flows","when":"actor.role == \\"flow\\" && actor.id in [\\"customer\\",\\"menus\\",\\"import\\",\\"payment\\",\\"refund\\",\\"order\\",\\"support\\",\\"broadcast\\",\\"flow_clock\\",\\"report\\",\\"reportSchedule\\",\\"assistant\\"]","effect":"allow"},{"id":"owners-change-settings","tools":["settings.change"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"owners-reword-texts","tools":["wording.change"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"owners-link-the-group","tools":["group.link","group.unlink"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"own-chat","tools":["customer:ask","customer:rename"],"when":"context.starter == actor.id","effect":"allow"},{"id":"own-account","tools":["customer.setLanguage","staff.join"],"when":"args.customer == actor.id","effect":"allow"},{"id":"owners-change-people","tools":["staff.invite","staff.revoke","staff.setRole"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"managers-block","tools":["customer.setBlocked"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"runtime-raises","tools":["attention.raise"],"when":"actor.role == \\"runtime\\"","effect":"allow"},{"id":"managers-settle","tools":["attention.settle","session:retry"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-give-up","tools":["session:cancel"],"when":"actor.role in [\\"manager\\",\\"owner\\"] && (context.flow in [\\"payment\\",\\"report\\",\\"assistant\\"] || [\\"call.refund.request\\", \\"call.catalog.\\", \\"call.coupon.\\", \\"call.settings.\\", \\"call.wording.\\"].exists(start, context.flow.startsWith(start)))","effect":"allow"},{"id":"owners-seal","tools":["journal.seal"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"staff-mark-sold-out","tools":["catalog.setSoldOut"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-keep-the-catalog","tools":["catalog.save","catalog.remove","catalog.renameCategory","catalog.translateCategory","catalog.orderCategories","catalog.addKeys"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-import","tools":["import:revise","import:apply"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-cancel-imports","tools":["session:cancel"],"when":"context.flow == \\"import\\" && actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-keep-coupons","tools":["coupon.save","coupon.end"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"providers-report","tools":["stripe.lookUp","charge.record","charge.recordFees","dispute.record"],"when":"actor.role == \\"provider\\"","effect":"allow"},{"id":"staff-take-payment","tools":["charge.recordByHand"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-confirm-refunds","tools":["refund.confirm","charge.giveBack"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"staff-pause-the-shop","tools":["shop.pause"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"own-cart","tools":["cart.setItem","cart.choose"],"when":"args.customer == actor.id","effect":"allow"},{"id":"own-order","tools":["order.place"],"when":"args.customer == actor.id && args.fulfilment != \\"counter\\"","effect":"allow"},{"id":"staff-ring-up-sales","tools":["order.place"],"when":"args.customer == actor.id && actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"pay-own-order","tools":["order:pay"],"when":"context.starter == actor.id","effect":"allow"},{"id":"cancel-own-order-early","tools":["order:cancel"],"when":"context.starter == actor.id && context.state in [\\"awaiting_payment\\", \\"last_chance\\", \\"confirmed\\"]","effect":"allow"},{"id":"staff-fulfil","tools":["order:accept","order:ready","order:ship","order:done","order:cancel"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-refund","tools":["refund.request","refund.repeat"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"providers-report-refunds","tools":["refund.observe"],"when":"actor.role == \\"provider\\"","effect":"allow"},{"id":"owners-choose-the-currency","tools":["settings.setCurrency"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"runtime-reports-holds","tools":["approval.record"],"when":"actor.role == \\"runtime\\"","effect":"allow"},{"id":"those-asked-answer","tools":["session:answer"],"when":"has(context.answerers) && actor.id in context.answerers","effect":"allow"},{"id":"askers-withdraw","tools":["session:answer"],"when":"!args.approve && context.requester == actor.id","effect":"allow"},{"id":"owners-set-the-policy","tools":["policy.save"],"when":"actor.role in [\\"owner\\"] && !(\\"model\\" in origins)","effect":"allow"},{"id":"write-in-own-conversation","tools":["support:write"],"when":"context.starter == actor.id","effect":"allow"},{"id":"staff-answer","tools":["support:reply","support:close"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-broadcast","tools":["broadcast.open","broadcast:cancel"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"own-subscription","tools":["broadcast.subscribe"],"when":"args.customer == actor.id","effect":"allow"},{"id":"refunds-get-documents","tools":["document.followRefund"],"when":"actor.role == \\"flow\\"","effect":"allow"},{"id":"owners-keep-flows","tools":["flow.add","flow.review","flow.switch","flow.remove"],"when":"actor.role in [\\"owner\\"] && !(\\"model\\" in origins)","effect":"allow"},{"id":"own-flows-keep-count","tools":["flow.noteProblem","flow.readAnswer"],"when":"actor.role == \\"own_flow\\"","effect":"allow"},{"id":"flows-check-their-starter","tools":["flow.admit"],"when":"true","effect":"allow"},{"id":"people-answer-flows","tools":["flow.answer"],"when":"actor.role in [\\"customer\\",\\"staff\\",\\"manager\\",\\"accountant\\",\\"owner\\"]","effect":"allow"},{"id":"bookkeepers-make-reports","tools":["report.open"],"when":"args.person == actor.id && actor.role in [\\"manager\\",\\"accountant\\",\\"owner\\"]","effect":"allow"},{"id":"staff-close-the-day","tools":["report.open"],"when":"args.person == actor.id && args.wanted.kind == \\"close\\" && context.recent && actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"staff-discard-own-reports","tools":["report.discard"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"accountant\\",\\"owner\\"]","effect":"allow"},{"id":"bookkeepers-schedule-reports","tools":["report.schedule"],"when":"actor.role in [\\"manager\\",\\"accountant\\",\\"owner\\"]","effect":"allow"},{"id":"own-assistant","tools":["assistant.open"],"when":"args.person == actor.id && !(\\"model\\" in origins)","effect":"allow"},{"id":"answers-resume-the-assistant","tools":["assistant.resume"],"when":"actor.role == \\"flow\\" && actor.id == \\"call.approval.record\\"","effect":"allow"},{"id":"staff-keep-tokens","tools":["token.make","token.revoke"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"accountant\\",\\"owner\\"] && !(\\"model\\" in origins)","effect":"allow"},{"id":"owners-move-accounts","tools":["accounts.move"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"own-erasure","tools":["privacy.erase","privacy.withdraw"],"when":"args.customer == actor.id","effect":"allow"},{"id":"owners-erase","tools":["privacy.erase","privacy.withdraw","privacy.resume"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"owners-hear-of-backups","tools":["backups.report"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"owners-review-a-restore","tools":["restore.begin","restore.noteSearch","restore.confirm","restore.emptyPools","restore.dropSends","restore.finish"],"when":"actor.role in [\\"owner\\"] && !(\\"model\\" in origins)","effect":"allow"},{"id":"people-confirm-model-values","except":["customer.read","cart.read","order.read","product.read","assistant.think","assistant.check","model.choose","model.extract","model.write"],"when":"\\"model\\" in origins","effect":"confirm"},{"id":"models-never-answer","tools":["session:answer"],"when":"\\"model\\" in origins","effect":"deny"}]}
SV3Vs3HclYBExzKFpzyx4OUusLX2BvP2akJRVsEhWFw	1767614407426	{"rules":[{"id":"shipped-flows","when":"actor.role == \\"flow\\" && actor.id in [\\"customer\\",\\"menus\\",\\"import\\",\\"payment\\",\\"refund\\",\\"order\\",\\"support\\",\\"broadcast\\",\\"flow_clock\\",\\"report\\",\\"reportSchedule\\",\\"assistant\\"]","effect":"allow"},{"id":"owners-change-settings","tools":["settings.change"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"owners-reword-texts","tools":["wording.change"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"owners-link-the-group","tools":["group.link","group.unlink"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"own-chat","tools":["customer:ask","customer:rename"],"when":"context.starter == actor.id","effect":"allow"},{"id":"own-account","tools":["customer.setLanguage","staff.join"],"when":"args.customer == actor.id","effect":"allow"},{"id":"owners-change-people","tools":["staff.invite","staff.revoke","staff.setRole"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"managers-block","tools":["customer.setBlocked"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"runtime-raises","tools":["attention.raise"],"when":"actor.role == \\"runtime\\"","effect":"allow"},{"id":"managers-settle","tools":["attention.settle","session:retry"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-give-up","tools":["session:cancel"],"when":"actor.role in [\\"manager\\",\\"owner\\"] && (context.flow in [\\"payment\\",\\"report\\",\\"assistant\\"] || [\\"call.refund.request\\", \\"call.catalog.\\", \\"call.coupon.\\", \\"call.settings.\\", \\"call.wording.\\"].exists(start, context.flow.startsWith(start)))","effect":"allow"},{"id":"owners-seal","tools":["journal.seal"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"staff-mark-sold-out","tools":["catalog.setSoldOut"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-keep-the-catalog","tools":["catalog.save","catalog.remove","catalog.renameCategory","catalog.translateCategory","catalog.orderCategories","catalog.addKeys"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-import","tools":["import:revise","import:apply"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-cancel-imports","tools":["session:cancel"],"when":"context.flow == \\"import\\" && actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-keep-coupons","tools":["coupon.save","coupon.end"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"providers-report","tools":["stripe.lookUp","charge.record","charge.recordFees","dispute.record"],"when":"actor.role == \\"provider\\"","effect":"allow"},{"id":"staff-take-payment","tools":["charge.recordByHand"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-confirm-refunds","tools":["refund.confirm","charge.giveBack"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"staff-pause-the-shop","tools":["shop.pause"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"own-cart","tools":["cart.setItem","cart.choose"],"when":"args.customer == actor.id","effect":"allow"},{"id":"own-order","tools":["order.place"],"when":"args.customer == actor.id && args.fulfilment != \\"counter\\"","effect":"allow"},{"id":"staff-ring-up-sales","tools":["order.place"],"when":"args.customer == actor.id && actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"pay-own-order","tools":["order:pay"],"when":"context.starter == actor.id","effect":"allow"},{"id":"cancel-own-order-early","tools":["order:cancel"],"when":"context.starter == actor.id && context.state in [\\"awaiting_payment\\", \\"last_chance\\", \\"confirmed\\"]","effect":"allow"},{"id":"staff-fulfil","tools":["order:accept","order:ready","order:ship","order:done","order:cancel"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-refund","tools":["refund.request","refund.repeat"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"providers-report-refunds","tools":["refund.observe"],"when":"actor.role == \\"provider\\"","effect":"allow"},{"id":"owners-choose-the-currency","tools":["settings.setCurrency"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"runtime-reports-holds","tools":["approval.record"],"when":"actor.role == \\"runtime\\"","effect":"allow"},{"id":"those-asked-answer","tools":["session:answer"],"when":"has(context.answerers) && actor.id in context.answerers","effect":"allow"},{"id":"askers-withdraw","tools":["session:answer"],"when":"!args.approve && context.requester == actor.id","effect":"allow"},{"id":"owners-set-the-policy","tools":["policy.save"],"when":"actor.role in [\\"owner\\"] && !(\\"model\\" in origins)","effect":"allow"},{"id":"write-in-own-conversation","tools":["support:write"],"when":"context.starter == actor.id","effect":"allow"},{"id":"staff-answer","tools":["support:reply","support:close"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"managers-broadcast","tools":["broadcast.open","broadcast:cancel"],"when":"actor.role in [\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"own-subscription","tools":["broadcast.subscribe"],"when":"args.customer == actor.id","effect":"allow"},{"id":"refunds-get-documents","tools":["document.followRefund"],"when":"actor.role == \\"flow\\"","effect":"allow"},{"id":"owners-keep-flows","tools":["flow.add","flow.review","flow.switch","flow.remove"],"when":"actor.role in [\\"owner\\"] && !(\\"model\\" in origins)","effect":"allow"},{"id":"own-flows-keep-count","tools":["flow.noteProblem","flow.readAnswer"],"when":"actor.role == \\"own_flow\\"","effect":"allow"},{"id":"flows-check-their-starter","tools":["flow.admit"],"when":"true","effect":"allow"},{"id":"people-answer-flows","tools":["flow.answer"],"when":"actor.role in [\\"customer\\",\\"staff\\",\\"manager\\",\\"accountant\\",\\"owner\\"]","effect":"allow"},{"id":"bookkeepers-make-reports","tools":["report.open"],"when":"args.person == actor.id && actor.role in [\\"manager\\",\\"accountant\\",\\"owner\\"]","effect":"allow"},{"id":"staff-close-the-day","tools":["report.open"],"when":"args.person == actor.id && args.wanted.kind == \\"close\\" && context.recent && actor.role in [\\"staff\\",\\"manager\\",\\"owner\\"]","effect":"allow"},{"id":"staff-discard-own-reports","tools":["report.discard"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"accountant\\",\\"owner\\"]","effect":"allow"},{"id":"bookkeepers-schedule-reports","tools":["report.schedule"],"when":"actor.role in [\\"manager\\",\\"accountant\\",\\"owner\\"]","effect":"allow"},{"id":"own-assistant","tools":["assistant.open"],"when":"args.person == actor.id && !(\\"model\\" in origins)","effect":"allow"},{"id":"answers-resume-the-assistant","tools":["assistant.resume"],"when":"actor.role == \\"flow\\" && actor.id == \\"call.approval.record\\"","effect":"allow"},{"id":"staff-keep-tokens","tools":["token.make","token.revoke"],"when":"actor.role in [\\"staff\\",\\"manager\\",\\"accountant\\",\\"owner\\"] && !(\\"model\\" in origins)","effect":"allow"},{"id":"owners-move-accounts","tools":["accounts.move"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"own-erasure","tools":["privacy.erase","privacy.withdraw"],"when":"args.customer == actor.id","effect":"allow"},{"id":"owners-erase","tools":["privacy.erase","privacy.withdraw","privacy.resume"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"owners-hear-of-backups","tools":["backups.report"],"when":"actor.role in [\\"owner\\"]","effect":"allow"},{"id":"owners-review-a-restore","tools":["restore.begin","restore.noteSearch","restore.confirm","restore.emptyPools","restore.dropSends","restore.finish"],"when":"actor.role in [\\"owner\\"] && !(\\"model\\" in origins)","effect":"allow"},{"id":"people-confirm-model-values","except":["customer.read","cart.read","order.read","product.read","assistant.think","assistant.check","model.choose","model.extract","model.write"],"when":"\\"model\\" in origins","effect":"confirm"},{"id":"models-never-answer","tools":["session:answer"],"when":"\\"model\\" in origins","effect":"deny"},{"tools":["refund.request","refund.repeat","refund.confirm"],"roles":["staff"],"when":"true","id":"no-refunds-by-staff","effect":"deny"},{"tools":["refund.request","refund.repeat","refund.confirm"],"roles":["manager"],"when":"true","id":"refunds-by-manager","effect":"allow"},{"id":"second-person-for-refunds","tools":["refund.request","refund.repeat","refund.confirm"],"roles":["customer","staff","manager","accountant","owner"],"when":"context.total > (context.currency == \\"USD\\" ? 500 : 0)","effect":"approve"}]}
\.


--
-- Data for Name: policy_versions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.policy_versions (version, policy, author, created_at) FROM stdin;
1	{"refunds":{"roles":["manager"],"limits":{},"approveAbove":{"USD":500}},"secondPerson":[],"rules":[],"trustModel":[]}	abf0b80e-711b-4fd7-94ac-b3245205ca41	1767614407246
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
2	265a87d9-93e9-4707-b0b3-38a83c6d7586	Mug		\N	f	[]	[]	\N	[]	{}	=mug mug <gum ^mug |  |  	0	f
3	3332e747-2799-46b8-b588-84340352e8de	Game		\N	f	[]	[]	\N	[]	{}	=game game <emag ^game |  |  	0	f
\.


--
-- Data for Name: refunds; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.refunds (id, order_id, charge_id, amount, priced, status, by_hand, reference, reason, created_at) FROM stdin;
53bb1f455cc6731eaece.r1	53bb1f455cc6731eaece	stripe:pi_8659e4d0f6b8a37ef4768de5	300	{"tax": 0, "lines": [{"tax": 0, "index": 0, "total": 300, "quantity": 0}], "taxes": [{"net": 300, "tax": 0, "rate": 0}], "total": 300, "delivery": null}	succeeded	f	re_b65480a21710db5de6326b03	vault:F8Y4mPRGdNXwfWLY1AOp-A	1767614415469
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
1	158	call.staff.invite:2554d196-4f51-481f-9f27-527e8e285c5d	2	mq5Xl_QyBdHrfITAIEr31YFW26061XnHDGA87_MgyY8
1	202	call.staff.join:888b57a1-6890-424f-9aac-1f6db6dc53d1	2	sSZxPIeQIahjKZ81GHI0UoPC6FCgACcg4Pa48ONHkrw
1	49	call.settings.setCurrency:0488dbc6-cbe4-4983-a07a-6116044be725	2	C9FPJdWoQ4sOmXFc40DBFSsreSl7TWcwovUJudtyBJQ
1	112	customer:abf0b80e-711b-4fd7-94ac-b3245205ca41	4	ib3uQiH86qMMR78f-xKAc9C5qvdJ5H_lfKonV1ndRlA
1	234	call.policy.save:3c29d749-5925-4016-b954-b522492e8bba	2	jpOO24tecTSNVLhScM62AJLrXM6mHu02pIVi4qxoR7M
1	169	call.catalog.save:0e392c09cee99a557ef3	2	g5DFTY_G-can3_WJwAbZ6ygSUunK9f72GjqxYmcIlUI
1	51	call.catalog.save:1440cb3a52403e145c93	2	sY0UJFzX77gqwBwYnmVqvFTKmb6reJNFNivNosDD-Eo
1	174	call.catalog.addKeys:6d6d27cd-7aff-4b01-8318-ceeda97b479e	2	mfjfY2ZPqJtiF6Z3WkS0EqqWwxc3aezRlg1O7qRd1Uo
1	205	customer:5599c146-2754-41f8-915c-093cb146e964	2	BnkQK9Tn7NSW6nIdiuu21WB7vzK22tizaLnLHOj8MCE
1	78	call.staff.invite:8d0b8b3b-d04a-4e3d-a212-a00802a731e8	2	2SHS2QCQ3y5qmG2-epOmUWWjL--BmdMyRdxNgRpQ_IY
1	37	call.staff.join:85713d80-f6bb-407e-91da-6e1bcad143bf	2	Q3t1XwrIecNs7mZE_gBoqRUBd1eOeCChmitYJ72HLUc
1	202	customer:eb717ecc-635f-4e84-bfc7-266d23beea71	2	yHtIAjsW9igj72qV75nJJLJFAHPQvb1pyj4lMcowKG8
1	114	call.cart.setItem:d26ef787-a70f-4a2a-877e-e827a30fa1c3	2	SATJLcuE5r04HZOih_N3cTxmckNngQT2wfxX3o5NQQU
1	43	call.refund.request:53bb1f455cc6731eaece.47580eaba9e30610fb48	2	fRBwIGyMQsThC_WnfNZ4HYhuiv79KnAOMWB3i-DZ1gA
1	224	call.charge.record:40071e15a3207ee810fbb6e1d8d25962	2	E57C7iNg_4HxUS_6nVJrU8SJXPdQ_bu1Zo7JLZB2qTM
1	83	payment:07a9f431d74e9eb0e592.1	5	UzIgYHLN17ORJ9WspfjBr7iY0217-8Lfzt_WOpkZrKo
1	232	order:07a9f431d74e9eb0e592	6	1MQN8TlNlZ9m7OX04xojPcG6rpwcdzldBLeHPLgZaUc
1	187	call.cart.setItem:2543191b-5d2e-478c-859d-c74f602a4f87	2	BXfvKR_gMCYfvhsXaJLYNctp-goOU85sHtZADDqA2wI
1	244	call.charge.record:73df665fe81bfce5a6173e39a71e0470	2	b9B3FbpRAkP2Y_zs7k1eECdU1Z4Y8Bd_Mt66fKUnCr0
1	181	payment:53bb1f455cc6731eaece.1	5	NKPkwwlQQCwAS-gJXlHzw97SMhB28EZAF2j4t09VdKk
1	55	order:53bb1f455cc6731eaece	6	1rmECHGeaNgIn6Wjtp9k95RziGm_on7A1bPZY2VWss4
1	170	call.cart.setItem:ef89f948-6c4d-4d66-bea5-5bd9f96066e2	2	Nrmg8plFoTB7GSHYYlCX3QylI9qA5DXbIkzUgDpOPsk
1	144	call.charge.record:fda1a1c9da01f105873d8ed73dd24124	2	V-pZ9KHbHczKdK84pMb3djMJsP6NOpqW9_M40ZgJEQI
1	76	payment:e661cdb4255f49fb625d.1	5	Z0hP_Kuioq5bdpFUmprMc2_48zWffl2uHaiCpadz308
1	120	order:e661cdb4255f49fb625d	6	iINHKR0Iuv_dJcq3wOHixQb1LxsD7t8p6xzz9GGs-C8
1	167	refund:53bb1f455cc6731eaece.r1	3	uQ7O5dwwQzQcUwD0gHSOTMekH1LBLVUyhLfN6exJ6HU
1	186	call.refund.request:e661cdb4255f49fb625d.3ba0735873dbd103a8e4	2	rYTVHjFOYDOKVhTzHOV22hfUYkk2YOhs-Xclj28BeGM
1	124	call.document.followRefund:53bb1f455cc6731eaece.r1.succeeded	2	z3zdDbvbbrUqKbZ9dgpFMKIzuhSYe6TSovX_57PtRAw
1	180	call.cart.setItem:7575a7c6-93bb-4e67-9366-643b6b1a7492	2	vLbMDk1FN-0jVRlAlHiNPA87wrw8wg4Yrs2hoWJGRVA
1	207	call.approval.record:8s4NUIApx_kk0ydDUvzodMcrEH5-80gHPE6KJyeLaQk.held	2	cDzsw5-IKMmbCI-yI2CoEnUYldt2uVPB2SHRdKH6rdU
1	174	order:1f4f49ac156dc0658155	3	gmHHzGzeloVfCyCVnF3vlFx-m3PykCQ2bRao8VCu7To
1	81	payment:1f4f49ac156dc0658155.1	4	Qt__JRllTXTmXWOBNLCK8-XPVO_QHGNYH9qSnogC18M
1	141	call.cart.setItem:bea56457-3422-4ca3-96a4-d8ef843097c6	2	G0HJKcmeRFGTnIR0bo94UUXVsAH1C9JrX3znyxf2mas
1	20	order:19775084bf74bfbffa4b	3	2eOsh7Xc06r5iyJq3IWi0riqFugyxH9r5STBXO7D0I8
1	155	payment:19775084bf74bfbffa4b.1	4	2yNRUbmwN3JKbqlIZFlZRCrpaFjyHF5BFEfR5JfoNy4
\.


--
-- Data for Name: seals; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.seals (number, statement, signature) FROM stdin;
1	{"format":1,"number":1,"previous":null,"at":1767614425882,"sessions":35,"roots":{"20":"7wtrog8_HqG6cnm9F3ehYlqNmM-UDRsEBv-Zn9aa9JE","37":"rVx89gbeqGpb2UJW-t0vLPH9NPU9zAnHHeAKC655FOI","43":"wgFLpP0NlZBVBPLMASYbB6cvZnuy5hGfoc9_ua3PthY","49":"LYdRtmKc6nWiRzGiNtZhcM7KPlTNgIKLr6rjv9vvtYQ","51":"VytZTimjTing-BGDXxdrHG51JuvlnhofKEo9-GztzAk","55":"r7fycZ2dwADdOEtARMlNH2Ka3sS6SltulYSxCYssSLU","76":"3v6rmVgw6k7i4lIEhCf4dk3O6HImJUCmZVwxsxJBmFs","78":"AYGQoDzgeG8RzwM1PmLz0mPIvzbjGbj8-Sn_bJf_rIQ","81":"2D9mWq8UGtmxtYhmr4id4SNd7Eve28frQLoUhQMwUIM","83":"bBuB3xrwYrw87qv9yeieL5mkXceKXgJlFpvMK_mDbsg","112":"iJYFtpWVvYeTvAAKFC6eYDPMCjVAsi4qCsWVNYkqBD4","114":"mjazBEfFrJJMVQ5kpNbNuNtBS-0FvgbhSiVnqgq3FJo","120":"g4_YLSaj-o0-YTyrZdb0cbpFhK2wOKzSdlRr0dnvIyc","124":"qt8vtZGkVs1qR2b4yatE80b8wX-UgthL0G3nl7u-cWU","141":"ll9Rz2TskOYiA6B45Cw8VQde3xB05lDxF0qnu159L5E","144":"dNZ5KphKd8Is-o6nJMevJC36rii55_oy2flMeo4-h28","155":"l5UtFKS5Xo0N5dxrlyUjBn39_h7L5hF4z0tyr9gpBvw","158":"L6SNRiciMfnnux0f6Xtm-L0J8m9KTbW3Tp1WoVquk74","167":"gxEKMfa8ju7TDQaCZRnt-zSf-SEwIKxbnOxrgN_o2rU","169":"xQpbccTlPKgV6PzoJCMrjYMcN_YskvNQ1D0EFdv0fyQ","170":"dTBZfcI18F5JHumF8FfPuL8yTESKx_vUhOJ4pZMRAvE","174":"-CDOf3L3fEhuZsSLbP0xsuWSefBLHSG9YW6MIHeRxjI","180":"QMHY9EHkvNYeOF1NSIXC-jW-Uz6fAE6fk6HFL9oslnw","181":"ofrb0NyJ2-De0HIH78kZnr2pK3iazAfRiqPUvo3oyVs","186":"vyg9jX26trs_1lXPYxC28VASj4QnHuZOe0YfXEDQJ5c","187":"XBYNe9WEDJyWahW7xuARMumJggUrHghFm1yz9E1svvo","202":"UkwL2OO9L7leNnBIh4W8d-b4YwqnrpaPt2E54but81U","205":"vQ5JSI4bOkwdiFb-zPxpu3o_SClM0rJ7UNU7P9otuI4","207":"TkXSGbVExQarQ8neMgwm4fNY3Gsaw1gBCZsjldcXvV0","224":"ACPJNdkby8qThDCQOIjt0ECeGmBwS2TOSQg00q9Fqew","232":"9-ewIaYouO89F0qdkw8OagVKLysMzj_uFGWWZsoTG6s","234":"JMyNIFeeboCCLOscmrRTHR1HwXEJyvQn8sr7dwO_Bus","244":"3M8NpbNpEfsFmxj6ogfLsYYgn0F2F_Sn6y5WO6auSV8"}}	RKlstGytWa44Dc8wq8VAmYa7NBPNHxfApNJUQYWpbEoDFiHuk--H12enRGXwud_YLYLnYyYWrCjcFfkHx2hzAg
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
818700805	1767614406309
818700806	1767614407665
818700807	1767614407674
\.


--
-- Data for Name: sessions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.sessions (id, flow, seq, head, status, state, due_at, lease_until, started_at) FROM stdin;
call.staff.invite:2554d196-4f51-481f-9f27-527e8e285c5d	wHXTMCRIRVEZgq9quRzSo-r9pTszYvPHfD26KuYXOME	2	mq5Xl_QyBdHrfITAIEr31YFW26061XnHDGA87_MgyY8	ended	{"at":"done","calls":[],"data":{"args":{"hash":"55f1b6792251a4b083d5820c2f1fcd49f4ac29f3ae7c131416b3d1d7b446e293","role":"owner"},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["staff"],"result":["staff"]},"outcome":"done","session":"call.staff.invite:2554d196-4f51-481f-9f27-527e8e285c5d","starter":{"id":"operator","role":"owner"},"steps":1,"subject":"operator","undo":[]}	\N	0	1767614406204
call.staff.join:888b57a1-6890-424f-9aac-1f6db6dc53d1	fc27NBqu-bgur8NiWWbHTVtmm6qjIRQVv1nidJN7H7o	2	sSZxPIeQIahjKZ81GHI0UoPC6FCgACcg4Pa48ONHkrw	ended	{"at":"done","calls":[],"data":{"args":{"customer":"abf0b80e-711b-4fd7-94ac-b3245205ca41","hash":"55f1b6792251a4b083d5820c2f1fcd49f4ac29f3ae7c131416b3d1d7b446e293"},"result":{"role":"owner"}},"early":[],"entered":false,"lastCall":1,"origins":{"args":["customer"],"result":["customer"]},"outcome":"done","session":"call.staff.join:888b57a1-6890-424f-9aac-1f6db6dc53d1","starter":{"id":"abf0b80e-711b-4fd7-94ac-b3245205ca41","role":"customer"},"steps":1,"subject":"abf0b80e-711b-4fd7-94ac-b3245205ca41","undo":[]}	\N	0	1767614406703
call.settings.setCurrency:0488dbc6-cbe4-4983-a07a-6116044be725	kLFyP9TUqsVlwDp3IbVst45g0aSr3ea3kO02v3bnBEI	2	C9FPJdWoQ4sOmXFc40DBFSsreSl7TWcwovUJudtyBJQ	ended	{"at":"done","calls":[],"data":{"args":{"currency":"USD"},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["staff"],"result":["staff"]},"outcome":"done","session":"call.settings.setCurrency:0488dbc6-cbe4-4983-a07a-6116044be725","starter":{"id":"abf0b80e-711b-4fd7-94ac-b3245205ca41","role":"owner"},"steps":1,"subject":"abf0b80e-711b-4fd7-94ac-b3245205ca41","undo":[]}	\N	0	1767614407023
customer:abf0b80e-711b-4fd7-94ac-b3245205ca41	HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w	4	ib3uQiH86qMMR78f-xKAc9C5qvdJ5H_lfKonV1ndRlA	waiting	{"at":"idle","calls":[],"data":{"id":"abf0b80e-711b-4fd7-94ac-b3245205ca41","language":"en","name":"vault:sGdL7ErqpoIxX2kVIfKaNw","question":"setup:name","telegram":"vault:tmcY__U3N5f0BkSkPH_RoQ"},"early":[],"entered":true,"lastCall":2,"origins":{"id":["customer"],"language":["customer"],"name":["customer"],"question":["staff"],"telegram":["customer"]},"session":"customer:abf0b80e-711b-4fd7-94ac-b3245205ca41","starter":{"id":"abf0b80e-711b-4fd7-94ac-b3245205ca41","role":"customer"},"steps":2,"subject":"abf0b80e-711b-4fd7-94ac-b3245205ca41","undo":[]}	\N	0	1767614406527
call.policy.save:3c29d749-5925-4016-b954-b522492e8bba	cjkDInackIQKdRLARrsMWES1vkSluNOZ9suvn1PN9HM	2	jpOO24tecTSNVLhScM62AJLrXM6mHu02pIVi4qxoR7M	ended	{"at":"done","calls":[],"data":{"args":{"policy":{"refunds":{"approveAbove":{"USD":500},"limits":{},"roles":["manager"]},"rules":[],"secondPerson":[],"trustModel":[]}},"result":{"version":1}},"early":[],"entered":false,"lastCall":1,"origins":{"args":["staff"],"result":["staff"]},"outcome":"done","session":"call.policy.save:3c29d749-5925-4016-b954-b522492e8bba","starter":{"id":"abf0b80e-711b-4fd7-94ac-b3245205ca41","role":"owner"},"steps":1,"subject":"abf0b80e-711b-4fd7-94ac-b3245205ca41","undo":[]}	\N	0	1767614407171
call.catalog.save:0e392c09cee99a557ef3	sjrSxi_AfuUiTwWs7kd4SPTgTrN8HfEPF1Xo8B9kEGc	2	g5DFTY_G-can3_WJwAbZ6ygSUunK9f72GjqxYmcIlUI	ended	{"at":"done","calls":[],"data":{"args":{"product":{"category":null,"description":"","extras":[],"hidden":false,"options":[],"pictures":[],"taxRate":null,"title":"Mug","variants":[{"compareAt":null,"digital":null,"oversell":false,"picture":null,"price":1000,"sku":null,"stock":10,"values":[]}]}},"result":{"id":2,"variants":[2]}},"early":[],"entered":false,"lastCall":1,"origins":{"args":["staff"],"result":["staff"]},"outcome":"done","session":"call.catalog.save:0e392c09cee99a557ef3","starter":{"id":"abf0b80e-711b-4fd7-94ac-b3245205ca41","role":"owner"},"steps":1,"subject":"shop","undo":[]}	\N	0	1767614407372
call.catalog.save:1440cb3a52403e145c93	sjrSxi_AfuUiTwWs7kd4SPTgTrN8HfEPF1Xo8B9kEGc	2	sY0UJFzX77gqwBwYnmVqvFTKmb6reJNFNivNosDD-Eo	ended	{"at":"done","calls":[],"data":{"args":{"product":{"category":null,"description":"","extras":[],"hidden":false,"options":[],"pictures":[],"taxRate":null,"title":"Game","variants":[{"compareAt":null,"digital":{"stars":50,"type":"key"},"oversell":false,"picture":null,"price":1000,"sku":null,"stock":null,"values":[]}]}},"result":{"id":3,"variants":[3]}},"early":[],"entered":false,"lastCall":1,"origins":{"args":["staff"],"result":["staff"]},"outcome":"done","session":"call.catalog.save:1440cb3a52403e145c93","starter":{"id":"abf0b80e-711b-4fd7-94ac-b3245205ca41","role":"owner"},"steps":1,"subject":"shop","undo":[]}	\N	0	1767614407515
call.catalog.addKeys:6d6d27cd-7aff-4b01-8318-ceeda97b479e	w55LDKD_k8WSSXccRF-ir2rLm9gG9mytJmrBULMFYmU	2	mfjfY2ZPqJtiF6Z3WkS0EqqWwxc3aezRlg1O7qRd1Uo	ended	{"at":"done","calls":[],"data":{"args":{"keys":"vault:gOu0qbJ1ifyo92mbtAqbqQ","variant":3},"result":{"added":1}},"early":[],"entered":false,"lastCall":1,"origins":{"args":["staff"],"result":["staff"]},"outcome":"done","session":"call.catalog.addKeys:6d6d27cd-7aff-4b01-8318-ceeda97b479e","starter":{"id":"abf0b80e-711b-4fd7-94ac-b3245205ca41","role":"owner"},"steps":1,"subject":"shop","undo":[]}	\N	0	1767614407581
customer:5599c146-2754-41f8-915c-093cb146e964	HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w	2	BnkQK9Tn7NSW6nIdiuu21WB7vzK22tizaLnLHOj8MCE	waiting	{"at":"idle","calls":[],"data":{"id":"5599c146-2754-41f8-915c-093cb146e964","language":"en","name":"vault:CTY4-3Gv9QqdELgPuRc7ow","telegram":"vault:Cu10atOL9suEx_8ME5SdIA"},"early":[],"entered":true,"lastCall":1,"origins":{"id":["customer"],"language":["customer"],"name":["customer"],"telegram":["customer"]},"session":"customer:5599c146-2754-41f8-915c-093cb146e964","starter":{"id":"5599c146-2754-41f8-915c-093cb146e964","role":"customer"},"steps":2,"subject":"5599c146-2754-41f8-915c-093cb146e964","undo":[]}	\N	0	1767614407706
call.staff.invite:8d0b8b3b-d04a-4e3d-a212-a00802a731e8	wHXTMCRIRVEZgq9quRzSo-r9pTszYvPHfD26KuYXOME	2	2SHS2QCQ3y5qmG2-epOmUWWjL--BmdMyRdxNgRpQ_IY	ended	{"at":"done","calls":[],"data":{"args":{"hash":"1bb13b8b82fd9c5ba30626d0fb61e5c6415988ce7521c84f62b55cd7e55fc63c","role":"manager"},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["staff"],"result":["staff"]},"outcome":"done","session":"call.staff.invite:8d0b8b3b-d04a-4e3d-a212-a00802a731e8","starter":{"id":"abf0b80e-711b-4fd7-94ac-b3245205ca41","role":"owner"},"steps":1,"subject":"abf0b80e-711b-4fd7-94ac-b3245205ca41","undo":[]}	\N	0	1767614407819
call.staff.join:85713d80-f6bb-407e-91da-6e1bcad143bf	fc27NBqu-bgur8NiWWbHTVtmm6qjIRQVv1nidJN7H7o	2	Q3t1XwrIecNs7mZE_gBoqRUBd1eOeCChmitYJ72HLUc	ended	{"at":"done","calls":[],"data":{"args":{"customer":"eb717ecc-635f-4e84-bfc7-266d23beea71","hash":"1bb13b8b82fd9c5ba30626d0fb61e5c6415988ce7521c84f62b55cd7e55fc63c"},"result":{"role":"manager"}},"early":[],"entered":false,"lastCall":1,"origins":{"args":["customer"],"result":["customer"]},"outcome":"done","session":"call.staff.join:85713d80-f6bb-407e-91da-6e1bcad143bf","starter":{"id":"eb717ecc-635f-4e84-bfc7-266d23beea71","role":"customer"},"steps":1,"subject":"eb717ecc-635f-4e84-bfc7-266d23beea71","undo":[]}	\N	0	1767614407885
customer:eb717ecc-635f-4e84-bfc7-266d23beea71	HHf35EfOi6v0nA_vE0NmgNbOuSsGuWGXIO2MDXiQF4w	2	yHtIAjsW9igj72qV75nJJLJFAHPQvb1pyj4lMcowKG8	waiting	{"at":"idle","calls":[],"data":{"id":"eb717ecc-635f-4e84-bfc7-266d23beea71","language":"ru","name":"vault:j8-uiIH9xjg_6m7v_d7D3w","telegram":"vault:8oDbCPexN1HnF0SJnDfyrg"},"early":[],"entered":true,"lastCall":1,"origins":{"id":["customer"],"language":["customer"],"name":["customer"],"telegram":["customer"]},"session":"customer:eb717ecc-635f-4e84-bfc7-266d23beea71","starter":{"id":"eb717ecc-635f-4e84-bfc7-266d23beea71","role":"customer"},"steps":2,"subject":"eb717ecc-635f-4e84-bfc7-266d23beea71","undo":[]}	\N	0	1767614407744
call.cart.setItem:d26ef787-a70f-4a2a-877e-e827a30fa1c3	sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI	2	SATJLcuE5r04HZOih_N3cTxmckNngQT2wfxX3o5NQQU	ended	{"at":"done","calls":[],"data":{"args":{"customer":"5599c146-2754-41f8-915c-093cb146e964","quantity":1,"variant":2},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["customer"],"result":["customer"]},"outcome":"done","session":"call.cart.setItem:d26ef787-a70f-4a2a-877e-e827a30fa1c3","starter":{"id":"5599c146-2754-41f8-915c-093cb146e964","role":"customer"},"steps":1,"subject":"5599c146-2754-41f8-915c-093cb146e964","undo":[]}	\N	0	1767614407956
call.refund.request:53bb1f455cc6731eaece.47580eaba9e30610fb48	Y3Wy-Fmbey7KMTO8tsfclgICvHw3p2fKuMVcKQHuA3s	2	fRBwIGyMQsThC_WnfNZ4HYhuiv79KnAOMWB3i-DZ1gA	ended	{"at":"done","calls":[],"data":{"args":{"order":"53bb1f455cc6731eaece","reason":"vault:omI6cWq0DlDJnXOZWv_iXw","restock":false,"what":{"amount":300}},"result":{"amount":300,"id":"53bb1f455cc6731eaece.r1"}},"early":[],"entered":false,"lastCall":1,"origins":{"args":["staff"],"result":["staff"]},"outcome":"done","session":"call.refund.request:53bb1f455cc6731eaece.47580eaba9e30610fb48","starter":{"id":"eb717ecc-635f-4e84-bfc7-266d23beea71","role":"manager"},"steps":1,"subject":"5599c146-2754-41f8-915c-093cb146e964","undo":[]}	\N	0	1767614415437
call.charge.record:40071e15a3207ee810fbb6e1d8d25962	qjjAOsw5ctxbbh1YLWrAZvjQerks-z1NlAezq7xRcCY	2	E57C7iNg_4HxUS_6nVJrU8SJXPdQ_bu1Zo7JLZB2qTM	ended	{"at":"done","calls":[],"data":{"args":{"amount":1000,"currency":"USD","payment":"07a9f431d74e9eb0e592.1","reference":"pi_7dd72bbb144257db0f0b5dfa"},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["provider"],"result":["provider"]},"outcome":"done","session":"call.charge.record:40071e15a3207ee810fbb6e1d8d25962","starter":{"id":"stripe","role":"provider"},"steps":1,"subject":"stripe","undo":[]}	\N	0	1767614409802
payment:07a9f431d74e9eb0e592.1	MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI	5	UzIgYHLN17ORJ9WspfjBr7iY0217-8Lfzt_WOpkZrKo	ended	{"at":"paid","calls":[],"data":{"offer":{"reference":"cs_live_c73c840f83c239d87ffb4e40","url":"http://127.0.0.1:45385/checkout/cs_live_c73c840f83c239d87ffb4e40"},"sale":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1767616208117,"language":"en","method":"stripe","payment":"07a9f431d74e9eb0e592.1","since":1767614408159,"title":"Order #1 · Tillroll"}},"early":[],"entered":false,"lastCall":3,"origins":{"offer":["customer","provider"],"sale":["customer"]},"outcome":"paid","session":"payment:07a9f431d74e9eb0e592.1","starter":{"id":"order","role":"flow"},"steps":4,"subject":"5599c146-2754-41f8-915c-093cb146e964","undo":[]}	\N	1767614413000	1767614408190
order:07a9f431d74e9eb0e592	B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw	6	1MQN8TlNlZ9m7OX04xojPcG6rpwcdzldBLeHPLgZaUc	waiting	{"at":"confirmed","calls":[],"data":{"chase":{"at":1767614588157,"verdict":"wait"},"customer":"5599c146-2754-41f8-915c-093cb146e964","expectedTotal":1000,"expiresAt":1767616208117,"fulfilment":"pickup","id":"07a9f431d74e9eb0e592","items":[],"method":"stripe","offer":null,"paid":true,"slot":null,"status":"confirmed","tracking":null},"early":[],"entered":true,"lastCall":4,"origins":{"chase":[],"customer":["customer"],"expectedTotal":["customer"],"expiresAt":["customer"],"fulfilment":["customer"],"id":["customer"],"items":["customer"],"method":["customer"],"offer":["customer"],"paid":[],"slot":["customer"],"status":["customer"],"tracking":[]},"session":"order:07a9f431d74e9eb0e592","starter":{"id":"5599c146-2754-41f8-915c-093cb146e964","role":"customer"},"steps":7,"subject":"5599c146-2754-41f8-915c-093cb146e964","timer":1767614588157,"undo":[]}	1767614588157	0	1767614408112
call.cart.setItem:2543191b-5d2e-478c-859d-c74f602a4f87	sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI	2	BXfvKR_gMCYfvhsXaJLYNctp-goOU85sHtZADDqA2wI	ended	{"at":"done","calls":[],"data":{"args":{"customer":"5599c146-2754-41f8-915c-093cb146e964","quantity":1,"variant":2},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["customer"],"result":["customer"]},"outcome":"done","session":"call.cart.setItem:2543191b-5d2e-478c-859d-c74f602a4f87","starter":{"id":"5599c146-2754-41f8-915c-093cb146e964","role":"customer"},"steps":1,"subject":"5599c146-2754-41f8-915c-093cb146e964","undo":[]}	\N	0	1767614410381
call.charge.record:73df665fe81bfce5a6173e39a71e0470	qjjAOsw5ctxbbh1YLWrAZvjQerks-z1NlAezq7xRcCY	2	b9B3FbpRAkP2Y_zs7k1eECdU1Z4Y8Bd_Mt66fKUnCr0	ended	{"at":"done","calls":[],"data":{"args":{"amount":1000,"currency":"USD","payment":"53bb1f455cc6731eaece.1","reference":"pi_8659e4d0f6b8a37ef4768de5"},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["provider"],"result":["provider"]},"outcome":"done","session":"call.charge.record:73df665fe81bfce5a6173e39a71e0470","starter":{"id":"stripe","role":"provider"},"steps":1,"subject":"stripe","undo":[]}	\N	0	1767614412434
payment:53bb1f455cc6731eaece.1	MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI	5	NKPkwwlQQCwAS-gJXlHzw97SMhB28EZAF2j4t09VdKk	ended	{"at":"paid","calls":[],"data":{"offer":{"reference":"cs_live_c2205ff9753566a9a19d4149","url":"http://127.0.0.1:45385/checkout/cs_live_c2205ff9753566a9a19d4149"},"sale":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1767616210538,"language":"en","method":"stripe","payment":"53bb1f455cc6731eaece.1","since":1767614410597,"title":"Order #2 · Tillroll"}},"early":[],"entered":false,"lastCall":3,"origins":{"offer":["customer","provider"],"sale":["customer"]},"outcome":"paid","session":"payment:53bb1f455cc6731eaece.1","starter":{"id":"order","role":"flow"},"steps":4,"subject":"5599c146-2754-41f8-915c-093cb146e964","undo":[]}	\N	1767614415000	1767614410691
order:53bb1f455cc6731eaece	B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw	6	1rmECHGeaNgIn6Wjtp9k95RziGm_on7A1bPZY2VWss4	waiting	{"at":"confirmed","calls":[],"data":{"chase":{"at":1767614590595,"verdict":"wait"},"customer":"5599c146-2754-41f8-915c-093cb146e964","expectedTotal":1000,"expiresAt":1767616210538,"fulfilment":"pickup","id":"53bb1f455cc6731eaece","items":[],"method":"stripe","offer":null,"paid":true,"slot":null,"status":"confirmed","tracking":null},"early":[],"entered":true,"lastCall":4,"origins":{"chase":[],"customer":["customer"],"expectedTotal":["customer"],"expiresAt":["customer"],"fulfilment":["customer"],"id":["customer"],"items":["customer"],"method":["customer"],"offer":["customer"],"paid":[],"slot":["customer"],"status":["customer"],"tracking":[]},"session":"order:53bb1f455cc6731eaece","starter":{"id":"5599c146-2754-41f8-915c-093cb146e964","role":"customer"},"steps":7,"subject":"5599c146-2754-41f8-915c-093cb146e964","timer":1767614590595,"undo":[]}	1767614590595	0	1767614410513
call.cart.setItem:ef89f948-6c4d-4d66-bea5-5bd9f96066e2	sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI	2	Nrmg8plFoTB7GSHYYlCX3QylI9qA5DXbIkzUgDpOPsk	ended	{"at":"done","calls":[],"data":{"args":{"customer":"5599c146-2754-41f8-915c-093cb146e964","quantity":1,"variant":2},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["customer"],"result":["customer"]},"outcome":"done","session":"call.cart.setItem:ef89f948-6c4d-4d66-bea5-5bd9f96066e2","starter":{"id":"5599c146-2754-41f8-915c-093cb146e964","role":"customer"},"steps":1,"subject":"5599c146-2754-41f8-915c-093cb146e964","undo":[]}	\N	0	1767614413010
call.charge.record:fda1a1c9da01f105873d8ed73dd24124	qjjAOsw5ctxbbh1YLWrAZvjQerks-z1NlAezq7xRcCY	2	V-pZ9KHbHczKdK84pMb3djMJsP6NOpqW9_M40ZgJEQI	ended	{"at":"done","calls":[],"data":{"args":{"amount":1000,"currency":"USD","payment":"e661cdb4255f49fb625d.1","reference":"pi_67154a5b5d954673605149b5"},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["provider"],"result":["provider"]},"outcome":"done","session":"call.charge.record:fda1a1c9da01f105873d8ed73dd24124","starter":{"id":"stripe","role":"provider"},"steps":1,"subject":"stripe","undo":[]}	\N	0	1767614414974
payment:e661cdb4255f49fb625d.1	MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI	5	Z0hP_Kuioq5bdpFUmprMc2_48zWffl2uHaiCpadz308	ended	{"at":"paid","calls":[],"data":{"offer":{"reference":"cs_live_587e3e38037184232a140ee6","url":"http://127.0.0.1:45385/checkout/cs_live_587e3e38037184232a140ee6"},"sale":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1767616213230,"language":"en","method":"stripe","payment":"e661cdb4255f49fb625d.1","since":1767614413294,"title":"Order #3 · Tillroll"}},"early":[],"entered":false,"lastCall":3,"origins":{"offer":["customer","provider"],"sale":["customer"]},"outcome":"paid","session":"payment:e661cdb4255f49fb625d.1","starter":{"id":"order","role":"flow"},"steps":4,"subject":"5599c146-2754-41f8-915c-093cb146e964","undo":[]}	\N	1767614418000	1767614413360
order:e661cdb4255f49fb625d	B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw	6	iINHKR0Iuv_dJcq3wOHixQb1LxsD7t8p6xzz9GGs-C8	waiting	{"at":"confirmed","calls":[],"data":{"chase":{"at":1767614593283,"verdict":"wait"},"customer":"5599c146-2754-41f8-915c-093cb146e964","expectedTotal":1000,"expiresAt":1767616213230,"fulfilment":"pickup","id":"e661cdb4255f49fb625d","items":[],"method":"stripe","offer":null,"paid":true,"slot":null,"status":"confirmed","tracking":null},"early":[],"entered":true,"lastCall":4,"origins":{"chase":[],"customer":["customer"],"expectedTotal":["customer"],"expiresAt":["customer"],"fulfilment":["customer"],"id":["customer"],"items":["customer"],"method":["customer"],"offer":["customer"],"paid":[],"slot":["customer"],"status":["customer"],"tracking":[]},"session":"order:e661cdb4255f49fb625d","starter":{"id":"5599c146-2754-41f8-915c-093cb146e964","role":"customer"},"steps":7,"subject":"5599c146-2754-41f8-915c-093cb146e964","timer":1767614593283,"undo":[]}	1767614593283	0	1767614413205
refund:53bb1f455cc6731eaece.r1	LlYIUbfUlpZDBAKfuToFzJiniGiDSd4WsjBLS06yo58	3	uQ7O5dwwQzQcUwD0gHSOTMekH1LBLVUyhLfN6exJ6HU	ended	{"at":"sent","calls":[],"data":{"outcome":{"reference":"re_b65480a21710db5de6326b03","status":"succeeded"},"problem":null,"wanted":{"amount":300,"charge":"pi_8659e4d0f6b8a37ef4768de5","currency":"USD","method":"stripe","refund":"53bb1f455cc6731eaece.r1","since":1767614415469,"telegram":"vault:Cu10atOL9suEx_8ME5SdIA"}},"early":[],"entered":false,"lastCall":2,"origins":{"outcome":["provider","staff"],"problem":[],"wanted":["staff"]},"outcome":"sent","session":"refund:53bb1f455cc6731eaece.r1","starter":{"id":"call.refund.request","role":"flow"},"steps":2,"subject":"5599c146-2754-41f8-915c-093cb146e964","undo":[]}	\N	1767614420000	1767614415626
call.refund.request:e661cdb4255f49fb625d.3ba0735873dbd103a8e4	Y3Wy-Fmbey7KMTO8tsfclgICvHw3p2fKuMVcKQHuA3s	2	rYTVHjFOYDOKVhTzHOV22hfUYkk2YOhs-Xclj28BeGM	waiting	{"at":"calling","calls":[{"actor":{"id":"eb717ecc-635f-4e84-bfc7-266d23beea71","role":"manager"},"args":{"order":"e661cdb4255f49fb625d","reason":"vault:KHDUBqGYvpS26HTuLBtIFA","restock":false,"what":{"amount":700}},"hold":{"awaits":"approval","hash":"8s4NUIApx_kk0ydDUvzodMcrEH5-80gHPE6KJyeLaQk","person":{"id":"eb717ecc-635f-4e84-bfc7-266d23beea71","role":"manager"}},"id":1,"origins":["staff"],"purpose":0,"status":"held","tool":"refund.request","wakeAt":1767700815963}],"data":{"args":{"order":"e661cdb4255f49fb625d","reason":"vault:KHDUBqGYvpS26HTuLBtIFA","restock":false,"what":{"amount":700}}},"early":[],"entered":true,"lastCall":1,"origins":{"args":["staff"]},"session":"call.refund.request:e661cdb4255f49fb625d.3ba0735873dbd103a8e4","starter":{"id":"eb717ecc-635f-4e84-bfc7-266d23beea71","role":"manager"},"steps":1,"subject":"5599c146-2754-41f8-915c-093cb146e964","undo":[]}	1767700815963	0	1767614415932
call.document.followRefund:53bb1f455cc6731eaece.r1.succeeded	AWkZH_42DiNEzG7WZ8n-aBSfNZgx0vishpJKmpnu2sk	2	z3zdDbvbbrUqKbZ9dgpFMKIzuhSYe6TSovX_57PtRAw	ended	{"at":"done","calls":[],"data":{"args":{"refund":"53bb1f455cc6731eaece.r1"},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["provider","staff"],"result":["provider","staff"]},"outcome":"done","session":"call.document.followRefund:53bb1f455cc6731eaece.r1.succeeded","starter":{"id":"refund","role":"flow"},"steps":1,"subject":"5599c146-2754-41f8-915c-093cb146e964","undo":[]}	\N	0	1767614415887
call.cart.setItem:7575a7c6-93bb-4e67-9366-643b6b1a7492	sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI	2	vLbMDk1FN-0jVRlAlHiNPA87wrw8wg4Yrs2hoWJGRVA	ended	{"at":"done","calls":[],"data":{"args":{"customer":"5599c146-2754-41f8-915c-093cb146e964","quantity":1,"variant":2},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["customer"],"result":["customer"]},"outcome":"done","session":"call.cart.setItem:7575a7c6-93bb-4e67-9366-643b6b1a7492","starter":{"id":"5599c146-2754-41f8-915c-093cb146e964","role":"customer"},"steps":1,"subject":"5599c146-2754-41f8-915c-093cb146e964","undo":[]}	\N	0	1767614416083
call.approval.record:8s4NUIApx_kk0ydDUvzodMcrEH5-80gHPE6KJyeLaQk.held	mL6cq_EE-JkHMZ4NbkCzHkjPOhqv0lHnEjL4fjGr7Ig	2	cDzsw5-IKMmbCI-yI2CoEnUYldt2uVPB2SHRdKH6rdU	ended	{"at":"done","calls":[],"data":{"args":{"hash":"8s4NUIApx_kk0ydDUvzodMcrEH5-80gHPE6KJyeLaQk","held":{"awaits":"approval","context":{"amount":700,"currency":"USD","order":"e661cdb4255f49fb625d","refundable":1000,"standing":{"role":"manager","waived":false},"total":700},"person":{"id":"eb717ecc-635f-4e84-bfc7-266d23beea71","role":"manager"},"request":{"actor":{"id":"eb717ecc-635f-4e84-bfc7-266d23beea71","role":"manager"},"args":{"order":"e661cdb4255f49fb625d","reason":"vault:KHDUBqGYvpS26HTuLBtIFA","restock":false,"what":{"amount":700}},"origins":["staff"],"tool":"refund.request"},"rule":"second-person-for-refunds","session":"call.refund.request:e661cdb4255f49fb625d.3ba0735873dbd103a8e4","until":1767700815963}},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":[],"result":[]},"outcome":"done","session":"call.approval.record:8s4NUIApx_kk0ydDUvzodMcrEH5-80gHPE6KJyeLaQk.held","starter":{"id":"runtime","role":"runtime"},"steps":1,"subject":"runtime","undo":[]}	\N	0	1767614416016
order:1f4f49ac156dc0658155	B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw	3	gmHHzGzeloVfCyCVnF3vlFx-m3PykCQ2bRao8VCu7To	waiting	{"at":"awaiting_payment","calls":[],"data":{"chase":{"at":1767614596316,"verdict":"wait"},"customer":"5599c146-2754-41f8-915c-093cb146e964","expectedTotal":1000,"expiresAt":1767616216279,"fulfilment":"pickup","id":"1f4f49ac156dc0658155","items":[],"method":"stripe","offer":null,"paid":false,"slot":null,"status":"awaiting_payment","tracking":null},"early":[],"entered":true,"lastCall":2,"origins":{"chase":[],"customer":["customer"],"expectedTotal":["customer"],"expiresAt":["customer"],"fulfilment":["customer"],"id":["customer"],"items":["customer"],"method":["customer"],"offer":["customer"],"paid":[],"slot":["customer"],"status":[],"tracking":[]},"session":"order:1f4f49ac156dc0658155","starter":{"id":"5599c146-2754-41f8-915c-093cb146e964","role":"customer"},"steps":3,"subject":"5599c146-2754-41f8-915c-093cb146e964","timer":1767616216279,"undo":[{"actor":{"id":"order","role":"flow"},"args":{"ending":"cancelled","order":"1f4f49ac156dc0658155"},"origins":["customer"],"tool":"order.close"}]}	1767616216279	0	1767614416235
payment:1f4f49ac156dc0658155.1	MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI	4	Qt__JRllTXTmXWOBNLCK8-XPVO_QHGNYH9qSnogC18M	waiting	{"at":"open","calls":[],"data":{"offer":{"reference":"cs_live_121537cad039452451adad01","url":"http://127.0.0.1:45385/checkout/cs_live_121537cad039452451adad01"},"sale":{"amount":1000,"currency":"USD","description":"1 × Mug","expiresAt":1767616216279,"language":"en","method":"stripe","payment":"1f4f49ac156dc0658155.1","since":1767614416321,"title":"Order #4 · Tillroll"}},"early":[],"entered":true,"lastCall":3,"origins":{"offer":["customer","provider"],"sale":["customer"]},"session":"payment:1f4f49ac156dc0658155.1","starter":{"id":"order","role":"flow"},"steps":4,"subject":"5599c146-2754-41f8-915c-093cb146e964","timer":1767616216279,"undo":[{"actor":{"id":"payment","role":"flow"},"args":{"payment":"1f4f49ac156dc0658155.1","reason":"stopped"},"origins":["customer"],"tool":"payment.close"}]}	1767616216279	1767614421000	1767614416434
call.cart.setItem:bea56457-3422-4ca3-96a4-d8ef843097c6	sMB12rk804qvr-mfcfBJFRFReZaVbVN6dmLjzaBL1rI	2	G0HJKcmeRFGTnIR0bo94UUXVsAH1C9JrX3znyxf2mas	ended	{"at":"done","calls":[],"data":{"args":{"customer":"5599c146-2754-41f8-915c-093cb146e964","quantity":1,"variant":3},"result":null},"early":[],"entered":false,"lastCall":1,"origins":{"args":["customer"],"result":["customer"]},"outcome":"done","session":"call.cart.setItem:bea56457-3422-4ca3-96a4-d8ef843097c6","starter":{"id":"5599c146-2754-41f8-915c-093cb146e964","role":"customer"},"steps":1,"subject":"5599c146-2754-41f8-915c-093cb146e964","undo":[]}	\N	0	1767614416732
order:19775084bf74bfbffa4b	B-t7AnZQFtxf70xIomDFWDKWBKu8YbtNJYxZAKrJlUw	3	2eOsh7Xc06r5iyJq3IWi0riqFugyxH9r5STBXO7D0I8	waiting	{"at":"awaiting_payment","calls":[],"data":{"chase":{"at":1767614596851,"verdict":"wait"},"customer":"5599c146-2754-41f8-915c-093cb146e964","expectedTotal":50,"expiresAt":1767616216826,"fulfilment":"digital","id":"19775084bf74bfbffa4b","items":[],"method":"stars","offer":null,"paid":false,"slot":null,"status":"awaiting_payment","tracking":null},"early":[],"entered":true,"lastCall":2,"origins":{"chase":[],"customer":["customer"],"expectedTotal":["customer"],"expiresAt":["customer"],"fulfilment":["customer"],"id":["customer"],"items":["customer"],"method":["customer"],"offer":["customer"],"paid":[],"slot":["customer"],"status":[],"tracking":[]},"session":"order:19775084bf74bfbffa4b","starter":{"id":"5599c146-2754-41f8-915c-093cb146e964","role":"customer"},"steps":3,"subject":"5599c146-2754-41f8-915c-093cb146e964","timer":1767616216826,"undo":[{"actor":{"id":"order","role":"flow"},"args":{"ending":"cancelled","order":"19775084bf74bfbffa4b"},"origins":["customer"],"tool":"order.close"}]}	1767616216826	0	1767614416820
payment:19775084bf74bfbffa4b.1	MoSA5T-aN-ZKBWXQJ7N7Zac22sdEoh73Lp7nHnU0FmI	4	2yNRUbmwN3JKbqlIZFlZRCrpaFjyHF5BFEfR5JfoNy4	waiting	{"at":"open","calls":[],"data":{"offer":{"reference":null,"url":"https://t.me/$lfkSN7zBHZvJBDNUpvftdWdu"},"sale":{"amount":50,"currency":"XTR","description":"1 × Game","expiresAt":1767616216826,"language":"en","method":"stars","payment":"19775084bf74bfbffa4b.1","since":1767614416864,"title":"Order #5 · Tillroll"}},"early":[],"entered":true,"lastCall":3,"origins":{"offer":["customer","provider"],"sale":["customer"]},"session":"payment:19775084bf74bfbffa4b.1","starter":{"id":"order","role":"flow"},"steps":4,"subject":"5599c146-2754-41f8-915c-093cb146e964","timer":1767616216826,"undo":[{"actor":{"id":"payment","role":"flow"},"args":{"payment":"19775084bf74bfbffa4b.1","reason":"stopped"},"origins":["customer"],"tool":"payment.close"}]}	1767616216826	1767614421000	1767614416881
call.journal.seal:4e85f21e-9bb5-458c-bacd-bbb29574896a	XAu2Yc7zhnd3YyZyNfPrmFieVYD3DAXdeiJKATj2S9g	2	c5qiUqmhUx-5xjOACbRIgkcOpRDArGFV26rtKjp0YKQ	ended	{"at":"done","calls":[],"data":{"args":{},"result":{"at":1767614425882,"digest":"ej4yBIpBcn8UBAS_gu6Xo2UU48en5JyIlTsGtfFaXFc","number":1,"previous":null,"sessions":35}},"early":[],"entered":false,"lastCall":1,"origins":{"args":["staff"],"result":["staff"]},"outcome":"done","session":"call.journal.seal:4e85f21e-9bb5-458c-bacd-bbb29574896a","starter":{"id":"operator","role":"owner"},"steps":1,"subject":"operator","undo":[]}	\N	0	1767614425861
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
80e8dddf1b32a8c172cc096449a7804d0e9d8474ee7cc8909b62641261f391e0	abf0b80e-711b-4fd7-94ac-b3245205ca41	f	1767700806558
08853f718ccdec7406bb67d31e2857bbaeb8f3f0d4a26d2967d5f4ad2fc8878f	5599c146-2754-41f8-915c-093cb146e964	f	1767700807751
028b8d5f3145eff8c829874cc88304a28ed0ecd2cf68d87aea47c099ad4affdd	eb717ecc-635f-4e84-bfc7-266d23beea71	f	1767700807798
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
stripe	1767614405245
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
abf0b80e-711b-4fd7-94ac-b3245205ca41	\\xb7c0220a1c8a6dc9dd25bab3a1d3fb28704c995c361b3ecac9f0e51b440ae5fd4db09d7d6711e929b4899b67dd6811acc1602e9a31c5c2863978d307
shop	\\x45759dfd7428655d44e371bc30af46f05d5406529c7d891752ed7a0ee0224e834e25c1788a8d86e29eec2cce1616a2d0c3109b842af758dc72d531b5
5599c146-2754-41f8-915c-093cb146e964	\\x60628fd841f974f95aba8cc2af27098c480b04c6e2a1559b0ba167bef3e505c650bf46f9b0286f89b7aec3e238ff522a61d7cdc7f16c7ec7aeaeb2dd
eb717ecc-635f-4e84-bfc7-266d23beea71	\\x1bdfcec6ec80b7001e240a11f635753c6d62e27acba7b08c73b28162d6493ab3fdb60cb2d08fddee3758021b91b0629263f5da8997afbed83e5bf2e9
\.


--
-- Data for Name: vault_lookups; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.vault_lookups (hash, subject) FROM stdin;
\\xa55a5f1686d5be2b932209d57b227f1036937592c34ca78d23b1ba1957317487	abf0b80e-711b-4fd7-94ac-b3245205ca41
\\x7f23d8b7770d04523a09f1cabba1f3f66f7aa09e97f892e6b099b475d96dadbf	5599c146-2754-41f8-915c-093cb146e964
\\x549ec2d6d85aba157acc2b96eb5b0bd56d010a1b69e46a092e78795cacad64a5	eb717ecc-635f-4e84-bfc7-266d23beea71
\.


--
-- Data for Name: vault_values; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.vault_values (reference, subject, value) FROM stdin;
vault:sGdL7ErqpoIxX2kVIfKaNw	abf0b80e-711b-4fd7-94ac-b3245205ca41	\\xa584bfff0fffd0bfcf2123d2127b0cbc6616d6e2d1127fe4867ad33fbf473e086d3a78d918049177a73b
vault:tmcY__U3N5f0BkSkPH_RoQ	abf0b80e-711b-4fd7-94ac-b3245205ca41	\\x65c7a7ae2e9dbaa67ce766e66c023d605f5a8ccca967d676d01faff76ea8520876883ce28eff
vault:NNJCbiIHsxt-XO8vF5iXDw	abf0b80e-711b-4fd7-94ac-b3245205ca41	\\xc51b61b19410641511a080df80c3e4c890c3bd6ee7b60903103c599de2fc6e29303b971901777ebd35e8
vault:uSfMDrVWqDfNFcpiIUiS0w	abf0b80e-711b-4fd7-94ac-b3245205ca41	\\x8c729993f6318bd3e223dec6137f90a293e2afb3550e09e32f71e73e66af4064ceddc1dcd84a
vault:gOu0qbJ1ifyo92mbtAqbqQ	shop	\\xc029acb541d3a6b5839527c895a103e127151a3a1a53aed938452466b39736dd00794826705713
vault:8n1-4eEtT-lnXhL8UWomjg	shop	\\xfa83710a50fcff0bdc5f256f1fb12dca20132d2bb44bde5867c67db734bafb5043ab5d509c
vault:CTY4-3Gv9QqdELgPuRc7ow	5599c146-2754-41f8-915c-093cb146e964	\\x45bfdcebaef6f250a6abf819d06c6128e081936e09f861ab88a97524e7f8a7a27de5e64dabd7868a48c4bf
vault:Cu10atOL9suEx_8ME5SdIA	5599c146-2754-41f8-915c-093cb146e964	\\x8040786e54803740c00c7733066cc1b9d4f934688046fcae0f59dc20c7e2975231b1d0341906
vault:tVZrFhqsASgst3fk1tmncg	5599c146-2754-41f8-915c-093cb146e964	\\x232878f028ed35ac7806a22df260f32ca905cff1435bb3161c938feac760b56f03eeb82d2022cf9c950d6c
vault:ZDZCGVbvjZMnFdKAYAgzag	5599c146-2754-41f8-915c-093cb146e964	\\x8dd59ce1c1de72c1d5b060a8079497990278787ded7c6fba645bc7a4b9354718545e6b17af54
vault:j8-uiIH9xjg_6m7v_d7D3w	eb717ecc-635f-4e84-bfc7-266d23beea71	\\xadac10c5491cb66b19de469973f816c04672cf15d025c195a5c5c720f1417e5589bf25dc5df930251073b0787a829fb432a30c
vault:8oDbCPexN1HnF0SJnDfyrg	eb717ecc-635f-4e84-bfc7-266d23beea71	\\xfb4337632d7ab30e0aea279a1234e481def85c8abc7e45ddadf1a58355047b383c9961761aa5
vault:omI6cWq0DlDJnXOZWv_iXw	5599c146-2754-41f8-915c-093cb146e964	\\xe716828ecbd651ce6ae930fea46856d8d70fb3b0364fcf4f4502da41abbb47cbe64d6efc72
vault:F8Y4mPRGdNXwfWLY1AOp-A	5599c146-2754-41f8-915c-093cb146e964	\\x1998fb8e55f89d1977d3bbce64d14af2c976323b7b9294911fe180086922f19873fdcedc5d
vault:KHDUBqGYvpS26HTuLBtIFA	5599c146-2754-41f8-915c-093cb146e964	\\x905033bdc051472b5bd690d73396299aa3c24e8d9931b9fbdad1bdc27270c1aeeef8b59396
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
