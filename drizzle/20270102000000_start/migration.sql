CREATE TABLE "pictures" (
	"id" text PRIMARY KEY,
	"large" bytea NOT NULL,
	"small" bytea NOT NULL
);
--> statement-breakpoint
CREATE TABLE "flows" (
	"hash" text PRIMARY KEY,
	"created_at" bigint NOT NULL,
	"flow" json NOT NULL
);
--> statement-breakpoint
CREATE TABLE "inbox" (
	"source" text PRIMARY KEY,
	"message" json,
	"due_at" bigint
);
--> statement-breakpoint
CREATE TABLE "journal" (
	"session" text,
	"seq" integer,
	"entry" json NOT NULL,
	"hash" text NOT NULL,
	CONSTRAINT "journal_pkey" PRIMARY KEY("session","seq")
);
--> statement-breakpoint
CREATE TABLE "policies" (
	"hash" text PRIMARY KEY,
	"created_at" bigint NOT NULL,
	"policy" json NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sealed_heads" (
	"seal" integer,
	"bucket" smallint,
	"session" text,
	"seq" integer NOT NULL,
	"head" text NOT NULL,
	CONSTRAINT "sealed_heads_pkey" PRIMARY KEY("bucket","seal","session")
);
--> statement-breakpoint
CREATE TABLE "seals" (
	"number" integer PRIMARY KEY,
	"statement" json NOT NULL,
	"signature" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sessions" (
	"id" text PRIMARY KEY,
	"flow" text NOT NULL,
	"seq" integer NOT NULL,
	"head" text NOT NULL,
	"status" text NOT NULL,
	"state" json NOT NULL,
	"due_at" bigint,
	"lease_until" bigint NOT NULL,
	"started_at" bigint NOT NULL,
	"phase" text GENERATED ALWAYS AS (case when status in ('parked', 'ended') then status else 'open' end) STORED NOT NULL
);
--> statement-breakpoint
CREATE TABLE "supplements" (
	"name" text PRIMARY KEY,
	"revision" integer NOT NULL,
	"supplement" json NOT NULL
);
--> statement-breakpoint
CREATE TABLE "vault_keys" (
	"subject" text PRIMARY KEY,
	"key" bytea
);
--> statement-breakpoint
CREATE TABLE "vault_lookups" (
	"hash" bytea PRIMARY KEY,
	"subject" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "vault_terms" (
	"hash" text,
	"subject" text,
	CONSTRAINT "vault_terms_pkey" PRIMARY KEY("hash","subject")
);
--> statement-breakpoint
CREATE TABLE "vault_values" (
	"reference" text PRIMARY KEY,
	"subject" text NOT NULL,
	"value" bytea NOT NULL
);
--> statement-breakpoint
CREATE TABLE "approvals" (
	"hash" text PRIMARY KEY,
	"held" json,
	"ended" json,
	"person" text,
	"for_staff" boolean DEFAULT false NOT NULL,
	"created_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "assistant_turns" (
	"id" text PRIMARY KEY,
	"person" text NOT NULL,
	"by_staff" boolean NOT NULL,
	"message" integer,
	"question" text NOT NULL,
	"transcript" text[] NOT NULL,
	"tokens" integer DEFAULT 0 NOT NULL,
	"status" text DEFAULT 'working' NOT NULL,
	"answer" text,
	"created_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "mcp_tokens" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "mcp_tokens_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"hash" text NOT NULL UNIQUE,
	"name" text NOT NULL,
	"person" text NOT NULL,
	"role" text NOT NULL,
	"created_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "model_usage" (
	"day" text,
	"payer" text,
	"requests" integer NOT NULL,
	CONSTRAINT "model_usage_pkey" PRIMARY KEY("day","payer")
);
--> statement-breakpoint
CREATE TABLE "attention" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "attention_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"kind" text NOT NULL,
	"order_id" text,
	"about" text NOT NULL,
	"facts" jsonb NOT NULL,
	"actions" jsonb NOT NULL,
	"created_at" bigint NOT NULL,
	"settled_at" bigint
);
--> statement-breakpoint
CREATE TABLE "backup_state" (
	"only" integer PRIMARY KEY DEFAULT 1,
	"state" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "broadcasts" (
	"id" text PRIMARY KEY,
	"author" text NOT NULL,
	"texts" jsonb NOT NULL,
	"status" text NOT NULL,
	"total" integer NOT NULL,
	"queued" integer DEFAULT 0 NOT NULL,
	"sent" integer DEFAULT 0 NOT NULL,
	"cursor" text DEFAULT '' NOT NULL,
	"created_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "opt_outs" (
	"customer" text PRIMARY KEY
);
--> statement-breakpoint
CREATE TABLE "carts" (
	"customer" text PRIMARY KEY,
	"items" jsonb NOT NULL,
	"revision" integer DEFAULT 0 NOT NULL,
	"fulfilment" text,
	"zone" text,
	"slot" bigint,
	"coupon" text,
	"address" text,
	"postcode" text,
	"phone" text,
	"note" text,
	"company" text,
	"tax_id" text
);
--> statement-breakpoint
CREATE TABLE "category_order" (
	"name" text PRIMARY KEY,
	"position" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "category_titles" (
	"name" text PRIMARY KEY,
	"titles" jsonb NOT NULL,
	"terms" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "picture_downloads" (
	"url" text PRIMARY KEY,
	"picture" text,
	"due_at" bigint,
	"failures" integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "files" (
	"hash" text PRIMARY KEY,
	"bytes" bytea NOT NULL
);
--> statement-breakpoint
CREATE TABLE "keys" (
	"variant_id" integer,
	"hash" text,
	"secret" text NOT NULL,
	"order_id" text,
	"shown" boolean DEFAULT false NOT NULL,
	CONSTRAINT "keys_pkey" PRIMARY KEY("variant_id","hash")
);
--> statement-breakpoint
CREATE TABLE "products" (
	"id" integer PRIMARY KEY GENERATED BY DEFAULT AS IDENTITY (sequence name "products_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"handle" text NOT NULL UNIQUE,
	"title" text NOT NULL,
	"description" text NOT NULL,
	"category" text,
	"hidden" boolean NOT NULL,
	"options" jsonb NOT NULL,
	"pictures" jsonb NOT NULL,
	"tax_rate" integer,
	"extras" jsonb DEFAULT '[]' NOT NULL,
	"translations" jsonb DEFAULT '{}' NOT NULL,
	"search" text NOT NULL,
	"terms" tsvector GENERATED ALWAYS AS (array_to_tsvector(array_remove(string_to_array(search, ' '), ''))) STORED,
	"saves" integer DEFAULT 0 NOT NULL,
	"removed" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE TABLE "search_words" (
	"word" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "variants" (
	"id" integer PRIMARY KEY GENERATED BY DEFAULT AS IDENTITY (sequence name "variants_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"product_id" integer NOT NULL,
	"position" integer NOT NULL,
	"option_values" jsonb NOT NULL,
	"sku" text,
	"price" bigint NOT NULL,
	"compare_at" bigint,
	"stock" integer,
	"held" integer DEFAULT 0 NOT NULL,
	"oversell" boolean NOT NULL,
	"sold_out" boolean DEFAULT false NOT NULL,
	"picture" text,
	"digital" jsonb,
	"archived" boolean DEFAULT false NOT NULL,
	CONSTRAINT "variants_held" CHECK ("held" >= 0)
);
--> statement-breakpoint
CREATE TABLE "chat_cards" (
	"chat" text,
	"name" text,
	"message" integer NOT NULL,
	"moved_at" bigint NOT NULL,
	CONSTRAINT "chat_cards_pkey" PRIMARY KEY("chat","name")
);
--> statement-breakpoint
CREATE TABLE "seen_updates" (
	"id" bigint PRIMARY KEY,
	"seen_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "updates" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "updates_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"lane" text NOT NULL,
	"bulk" boolean DEFAULT false NOT NULL,
	"due_at" bigint NOT NULL,
	"failures" integer DEFAULT 0 NOT NULL,
	"sealed" bytea NOT NULL
);
--> statement-breakpoint
CREATE TABLE "coupon_uses" (
	"order_id" text PRIMARY KEY,
	"code" text NOT NULL,
	"customer" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "coupons" (
	"code" text PRIMARY KEY,
	"discount" jsonb NOT NULL,
	"starts_at" bigint,
	"ends_at" bigint,
	"use_limit" integer,
	"limit_per_customer" integer
);
--> statement-breakpoint
CREATE TABLE "customers" (
	"id" text PRIMARY KEY,
	"number" integer UNIQUE GENERATED ALWAYS AS IDENTITY (sequence name "customers_number_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"role" text DEFAULT 'customer' NOT NULL,
	"language" text NOT NULL,
	"telegram" text NOT NULL,
	"name" text NOT NULL,
	"reachable" boolean DEFAULT true NOT NULL,
	"cart_message" integer,
	"blocked" boolean DEFAULT false NOT NULL,
	"created_at" bigint NOT NULL,
	"erased_at" bigint
);
--> statement-breakpoint
CREATE TABLE "desktop_links" (
	"customer" text PRIMARY KEY,
	"hash" text NOT NULL UNIQUE,
	"expires_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "invitations" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "invitations_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"hash" text NOT NULL UNIQUE,
	"role" text NOT NULL,
	"maker" text NOT NULL,
	"expires_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "kept_blocks" (
	"hash" text PRIMARY KEY,
	"expires_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sign_ins" (
	"hash" text PRIMARY KEY,
	"customer" text NOT NULL,
	"desktop" boolean DEFAULT false NOT NULL,
	"expires_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "document_counters" (
	"series" text PRIMARY KEY,
	"last" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "documents" (
	"series" text NOT NULL,
	"serial" integer NOT NULL,
	"number" text PRIMARY KEY,
	"order_id" text NOT NULL,
	"subject" text NOT NULL,
	"day" date NOT NULL,
	"snapshot" jsonb NOT NULL,
	CONSTRAINT "documents_subject" UNIQUE("order_id","subject")
);
--> statement-breakpoint
CREATE TABLE "kept_buyers" (
	"subject" text PRIMARY KEY,
	"expires_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "product_sums" (
	"span" text,
	"day" date,
	"series" text,
	"currency" text,
	"product_id" integer,
	"sold" integer NOT NULL,
	"sales" bigint NOT NULL,
	"returned" integer NOT NULL,
	"refunds" bigint NOT NULL,
	CONSTRAINT "product_sums_pkey" PRIMARY KEY("span","day","series","currency","product_id")
);
--> statement-breakpoint
CREATE TABLE "sales_sums" (
	"day" date,
	"series" text,
	"currency" text,
	"method" text,
	"documents" integer NOT NULL,
	"orders" integer NOT NULL,
	"gross" bigint NOT NULL,
	"discounts" bigint NOT NULL,
	"delivery" bigint NOT NULL,
	"tax_added" bigint NOT NULL,
	"sales" bigint NOT NULL,
	"refunds" bigint NOT NULL,
	"tax" bigint NOT NULL,
	CONSTRAINT "sales_sums_pkey" PRIMARY KEY("day","series","currency","method")
);
--> statement-breakpoint
CREATE TABLE "tax_sums" (
	"day" date,
	"series" text,
	"currency" text,
	"rate" integer,
	"net" bigint NOT NULL,
	"tax" bigint NOT NULL,
	CONSTRAINT "tax_sums_pkey" PRIMARY KEY("day","series","currency","rate")
);
--> statement-breakpoint
CREATE TABLE "staff_group" (
	"only" integer PRIMARY KEY DEFAULT 1,
	"chat_id" bigint NOT NULL,
	"title" text NOT NULL,
	"reachable" boolean NOT NULL
);
--> statement-breakpoint
CREATE TABLE "import_file_parts" (
	"id" text,
	"position" integer,
	"bytes" bytea NOT NULL,
	CONSTRAINT "import_file_parts_pkey" PRIMARY KEY("id","position")
);
--> statement-breakpoint
CREATE TABLE "imports" (
	"id" text PRIMARY KEY,
	"name" text NOT NULL,
	"folder" text,
	"dry_run" boolean NOT NULL,
	"status" text NOT NULL,
	"options" jsonb NOT NULL,
	"chunks" integer,
	"staged" integer DEFAULT 0 NOT NULL,
	"hash" text,
	"summary" jsonb,
	"problems" jsonb,
	"changes" jsonb,
	"touched_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "import_staged_chunks" (
	"id" text,
	"position" integer,
	"hash" text NOT NULL,
	"products" text NOT NULL,
	CONSTRAINT "import_staged_chunks_pkey" PRIMARY KEY("id","position")
);
--> statement-breakpoint
CREATE TABLE "notices" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "notices_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"lane" text NOT NULL,
	"bulk" boolean DEFAULT false NOT NULL,
	"due_at" bigint NOT NULL,
	"failures" integer DEFAULT 0 NOT NULL,
	"notice" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "offers" (
	"id" text PRIMARY KEY,
	"customer" text NOT NULL,
	"currency" text NOT NULL,
	"priced" jsonb NOT NULL,
	"note" text,
	"expires_at" bigint NOT NULL,
	"order" text
);
--> statement-breakpoint
CREATE TABLE "orders" (
	"id" text PRIMARY KEY,
	"number" integer UNIQUE GENERATED ALWAYS AS IDENTITY (sequence name "orders_number_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"customer" text NOT NULL,
	"status" text NOT NULL,
	"ending" text,
	"fulfilment" text NOT NULL,
	"method" text NOT NULL,
	"currency" text NOT NULL,
	"priced" jsonb NOT NULL,
	"units" jsonb NOT NULL,
	"coupon" text,
	"zone" text,
	"name" text,
	"address" text,
	"postcode" text,
	"phone" text,
	"note" text,
	"company" text,
	"tax_id" text,
	"tracking" text,
	"test" boolean DEFAULT false NOT NULL,
	"created_at" bigint NOT NULL,
	"expires_at" bigint NOT NULL,
	"paid_at" bigint,
	"pickup_at" bigint,
	"confirmed_at" bigint,
	"reminded_at" bigint
);
--> statement-breakpoint
CREATE TABLE "flow_messages" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "flow_messages_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"flow" text NOT NULL,
	"customer" text,
	"content" json NOT NULL,
	"question" json,
	"session" text,
	"answer" json,
	"closes_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "flow_usage" (
	"person" text,
	"flow" text,
	"kind" text,
	"until" bigint NOT NULL,
	"used" integer NOT NULL,
	CONSTRAINT "flow_usage_pkey" PRIMARY KEY("person","flow","kind")
);
--> statement-breakpoint
CREATE TABLE "own_flows" (
	"name" text PRIMARY KEY,
	"approved" json,
	"pending" json,
	"running" boolean DEFAULT false NOT NULL,
	"secret" text NOT NULL,
	"clock" text,
	"problem" text,
	"problem_at" bigint
);
--> statement-breakpoint
CREATE TABLE "adjustments" (
	"id" text PRIMARY KEY,
	"charge_id" text NOT NULL,
	"kind" text NOT NULL,
	"amount" bigint NOT NULL,
	"currency" text NOT NULL,
	"reference" text,
	"day" date NOT NULL,
	"created_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "bills" (
	"order_id" text PRIMARY KEY,
	"customer" text NOT NULL,
	"amount" bigint NOT NULL,
	"currency" text NOT NULL,
	"status" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "charges" (
	"id" text PRIMARY KEY,
	"order_id" text NOT NULL,
	"method" text NOT NULL,
	"reference" text NOT NULL,
	"amount" bigint NOT NULL,
	"currency" text NOT NULL,
	"test" boolean NOT NULL,
	"surplus" text,
	"created_at" bigint NOT NULL,
	"fee" bigint,
	"fee_currency" text,
	"fee_check_at" bigint
);
--> statement-breakpoint
CREATE TABLE "disputes" (
	"id" text PRIMARY KEY,
	"order_id" text NOT NULL,
	"charge_id" text NOT NULL,
	"amount" bigint NOT NULL,
	"stage" text NOT NULL,
	"due_by" bigint,
	"seen_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "payments" (
	"id" text PRIMARY KEY,
	"order_id" text NOT NULL,
	"sale" jsonb NOT NULL,
	"test" boolean NOT NULL,
	"status" text NOT NULL,
	"stopped" boolean DEFAULT false NOT NULL,
	"reference" text UNIQUE,
	"url" text,
	"problem" text,
	"approved_at" bigint,
	"check_at" bigint
);
--> statement-breakpoint
CREATE TABLE "refunds" (
	"id" text PRIMARY KEY,
	"order_id" text NOT NULL,
	"charge_id" text NOT NULL,
	"amount" bigint NOT NULL,
	"priced" jsonb,
	"status" text NOT NULL,
	"by_hand" boolean NOT NULL,
	"reference" text,
	"reason" text,
	"created_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sweeps" (
	"provider" text PRIMARY KEY,
	"position" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "policy_versions" (
	"version" integer PRIMARY KEY,
	"policy" json NOT NULL,
	"author" text NOT NULL,
	"created_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "erasures" (
	"customer" text PRIMARY KEY,
	"due_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "report_parts" (
	"id" text,
	"position" integer,
	"bytes" bytea NOT NULL,
	CONSTRAINT "report_parts_pkey" PRIMARY KEY("id","position")
);
--> statement-breakpoint
CREATE TABLE "reports" (
	"id" text PRIMARY KEY,
	"person" text NOT NULL,
	"kind" text NOT NULL,
	"format" text NOT NULL,
	"from_day" date NOT NULL,
	"to_day" date NOT NULL,
	"language" text NOT NULL,
	"to_chat" boolean NOT NULL,
	"status" text NOT NULL,
	"progress" integer DEFAULT 0 NOT NULL,
	"problem" jsonb,
	"size" integer,
	"created_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "report_schedules" (
	"id" text PRIMARY KEY,
	"person" text NOT NULL,
	"kind" text NOT NULL,
	"every" text NOT NULL,
	"format" text NOT NULL,
	"next_day" date NOT NULL,
	CONSTRAINT "report_schedules_person" UNIQUE("person","kind","every")
);
--> statement-breakpoint
CREATE TABLE "slot_places" (
	"order_id" text PRIMARY KEY,
	"at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "installation" (
	"only" integer PRIMARY KEY DEFAULT 1,
	"id" text NOT NULL,
	"demo" boolean NOT NULL,
	"key_check" text NOT NULL,
	"created_at" bigint NOT NULL,
	"bot" text,
	"stripe" text
);
--> statement-breakpoint
CREATE TABLE "settings" (
	"only" integer PRIMARY KEY DEFAULT 1,
	"chosen" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "conversations" (
	"id" text PRIMARY KEY,
	"customer" text NOT NULL,
	"status" text NOT NULL,
	"last_message" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "support_messages" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "support_messages_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"key" text NOT NULL UNIQUE,
	"conversation" text NOT NULL,
	"from_staff" boolean NOT NULL,
	"text" text NOT NULL,
	"order_id" text,
	"created_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "wordings" (
	"language" text,
	"key" text,
	"text" text NOT NULL,
	CONSTRAINT "wordings_pkey" PRIMARY KEY("language","key")
);
--> statement-breakpoint
CREATE INDEX "inbox_due" ON "inbox" ("due_at") WHERE "due_at" is not null;--> statement-breakpoint
CREATE INDEX "sealed_heads_seal" ON "sealed_heads" ("seal");--> statement-breakpoint
CREATE INDEX "sessions_due" ON "sessions" ("due_at") WHERE "due_at" is not null;--> statement-breakpoint
CREATE INDEX "sessions_listed" ON "sessions" (split_part("id", ':', 1),"phase","started_at","id");--> statement-breakpoint
CREATE INDEX "vault_lookups_subject" ON "vault_lookups" ("subject");--> statement-breakpoint
CREATE INDEX "vault_terms_subject" ON "vault_terms" ("subject");--> statement-breakpoint
CREATE INDEX "vault_values_subject" ON "vault_values" ("subject");--> statement-breakpoint
CREATE INDEX "approvals_person" ON "approvals" ("person","created_at");--> statement-breakpoint
CREATE INDEX "approvals_age" ON "approvals" ("created_at");--> statement-breakpoint
CREATE INDEX "approvals_open" ON "approvals" ("created_at") WHERE "for_staff" and "ended" is null;--> statement-breakpoint
CREATE INDEX "assistant_turns_person" ON "assistant_turns" ("person","created_at");--> statement-breakpoint
CREATE INDEX "attention_open" ON "attention" ("order_id") WHERE "settled_at" is null;--> statement-breakpoint
CREATE INDEX "picture_downloads_due" ON "picture_downloads" ("due_at") WHERE "due_at" is not null;--> statement-breakpoint
CREATE INDEX "keys_free" ON "keys" ("variant_id") WHERE "order_id" is null;--> statement-breakpoint
CREATE INDEX "keys_order" ON "keys" ("order_id");--> statement-breakpoint
CREATE INDEX "products_category" ON "products" ("category","id") WHERE not "hidden";--> statement-breakpoint
CREATE INDEX "products_counted" ON "products" ("category") WHERE not "removed";--> statement-breakpoint
CREATE INDEX "products_hidden" ON "products" ("id") WHERE "hidden";--> statement-breakpoint
CREATE INDEX "products_terms" ON "products" USING gin ("terms") WITH (gin_pending_list_limit=512);--> statement-breakpoint
CREATE INDEX "search_words_start" ON "search_words" ("word" text_pattern_ops);--> statement-breakpoint
CREATE INDEX "search_words_end" ON "search_words" (reverse("word") text_pattern_ops);--> statement-breakpoint
CREATE INDEX "variants_product" ON "variants" ("product_id");--> statement-breakpoint
CREATE INDEX "variants_sold_out" ON "variants" ("product_id") WHERE "sold_out";--> statement-breakpoint
CREATE INDEX "variants_stock" ON "variants" ("stock") WHERE "stock" is not null;--> statement-breakpoint
CREATE INDEX "variants_digital" ON "variants" ("id") WHERE "digital" is not null;--> statement-breakpoint
CREATE INDEX "updates_lane" ON "updates" ("lane","bulk","id");--> statement-breakpoint
CREATE INDEX "updates_turn" ON "updates" ("bulk","id");--> statement-breakpoint
CREATE INDEX "coupon_uses_code" ON "coupon_uses" ("code","customer");--> statement-breakpoint
CREATE INDEX "customers_staff" ON "customers" ("role") WHERE "role" <> 'customer';--> statement-breakpoint
CREATE INDEX "customers_audience" ON "customers" ("language") WHERE "reachable" and not "blocked";--> statement-breakpoint
CREATE INDEX "customers_blocked" ON "customers" ("number") WHERE "blocked";--> statement-breakpoint
CREATE INDEX "sign_ins_expiry" ON "sign_ins" ("expires_at");--> statement-breakpoint
CREATE INDEX "documents_day" ON "documents" ("day");--> statement-breakpoint
CREATE INDEX "notices_lane" ON "notices" ("lane","bulk","id");--> statement-breakpoint
CREATE INDEX "notices_turn" ON "notices" ("bulk","id");--> statement-breakpoint
CREATE INDEX "orders_customer" ON "orders" ("customer","number");--> statement-breakpoint
CREATE INDEX "orders_under_way" ON "orders" ("number") WHERE "status" not in ('done', 'expired', 'cancelled');--> statement-breakpoint
CREATE INDEX "flow_messages_customer" ON "flow_messages" ("customer");--> statement-breakpoint
CREATE INDEX "flow_messages_closing" ON "flow_messages" ("closes_at");--> statement-breakpoint
CREATE INDEX "adjustments_day" ON "adjustments" ("day");--> statement-breakpoint
CREATE INDEX "charges_order" ON "charges" ("order_id");--> statement-breakpoint
CREATE INDEX "charges_fee_check" ON "charges" ("fee_check_at") WHERE "fee_check_at" is not null;--> statement-breakpoint
CREATE INDEX "disputes_order" ON "disputes" ("order_id");--> statement-breakpoint
CREATE INDEX "payments_order" ON "payments" ("order_id");--> statement-breakpoint
CREATE INDEX "payments_check" ON "payments" ("check_at") WHERE "check_at" is not null;--> statement-breakpoint
CREATE INDEX "refunds_order" ON "refunds" ("order_id");--> statement-breakpoint
CREATE INDEX "refunds_pending" ON "refunds" ("charge_id") WHERE "status" = 'pending';--> statement-breakpoint
CREATE INDEX "reports_person" ON "reports" ("person","created_at");--> statement-breakpoint
CREATE INDEX "slot_places_at" ON "slot_places" ("at");--> statement-breakpoint
CREATE INDEX "conversations_customer" ON "conversations" ("customer");--> statement-breakpoint
CREATE INDEX "conversations_status" ON "conversations" ("status","last_message");--> statement-breakpoint
CREATE INDEX "support_messages_conversation" ON "support_messages" ("conversation","id");--> statement-breakpoint
ALTER TABLE "vault_values" ADD CONSTRAINT "vault_values_subject_vault_keys_subject_fkey" FOREIGN KEY ("subject") REFERENCES "vault_keys"("subject");--> statement-breakpoint
ALTER TABLE "opt_outs" ADD CONSTRAINT "opt_outs_customer_customers_id_fkey" FOREIGN KEY ("customer") REFERENCES "customers"("id");--> statement-breakpoint
ALTER TABLE "carts" ADD CONSTRAINT "carts_customer_customers_id_fkey" FOREIGN KEY ("customer") REFERENCES "customers"("id");--> statement-breakpoint
ALTER TABLE "keys" ADD CONSTRAINT "keys_variant_id_variants_id_fkey" FOREIGN KEY ("variant_id") REFERENCES "variants"("id");--> statement-breakpoint
ALTER TABLE "variants" ADD CONSTRAINT "variants_product_id_products_id_fkey" FOREIGN KEY ("product_id") REFERENCES "products"("id");--> statement-breakpoint
ALTER TABLE "coupon_uses" ADD CONSTRAINT "coupon_uses_code_coupons_code_fkey" FOREIGN KEY ("code") REFERENCES "coupons"("code");--> statement-breakpoint
ALTER TABLE "sign_ins" ADD CONSTRAINT "sign_ins_customer_customers_id_fkey" FOREIGN KEY ("customer") REFERENCES "customers"("id");--> statement-breakpoint
ALTER TABLE "documents" ADD CONSTRAINT "documents_order_id_orders_id_fkey" FOREIGN KEY ("order_id") REFERENCES "orders"("id");--> statement-breakpoint
ALTER TABLE "import_file_parts" ADD CONSTRAINT "import_file_parts_id_imports_id_fkey" FOREIGN KEY ("id") REFERENCES "imports"("id") ON DELETE CASCADE;--> statement-breakpoint
ALTER TABLE "import_staged_chunks" ADD CONSTRAINT "import_staged_chunks_id_imports_id_fkey" FOREIGN KEY ("id") REFERENCES "imports"("id") ON DELETE CASCADE;--> statement-breakpoint
ALTER TABLE "offers" ADD CONSTRAINT "offers_customer_customers_id_fkey" FOREIGN KEY ("customer") REFERENCES "customers"("id");--> statement-breakpoint
ALTER TABLE "orders" ADD CONSTRAINT "orders_customer_customers_id_fkey" FOREIGN KEY ("customer") REFERENCES "customers"("id");--> statement-breakpoint
ALTER TABLE "adjustments" ADD CONSTRAINT "adjustments_charge_id_charges_id_fkey" FOREIGN KEY ("charge_id") REFERENCES "charges"("id");--> statement-breakpoint
ALTER TABLE "charges" ADD CONSTRAINT "charges_order_id_bills_order_id_fkey" FOREIGN KEY ("order_id") REFERENCES "bills"("order_id");--> statement-breakpoint
ALTER TABLE "disputes" ADD CONSTRAINT "disputes_order_id_bills_order_id_fkey" FOREIGN KEY ("order_id") REFERENCES "bills"("order_id");--> statement-breakpoint
ALTER TABLE "disputes" ADD CONSTRAINT "disputes_charge_id_charges_id_fkey" FOREIGN KEY ("charge_id") REFERENCES "charges"("id");--> statement-breakpoint
ALTER TABLE "payments" ADD CONSTRAINT "payments_order_id_bills_order_id_fkey" FOREIGN KEY ("order_id") REFERENCES "bills"("order_id");--> statement-breakpoint
ALTER TABLE "refunds" ADD CONSTRAINT "refunds_order_id_bills_order_id_fkey" FOREIGN KEY ("order_id") REFERENCES "bills"("order_id");--> statement-breakpoint
ALTER TABLE "refunds" ADD CONSTRAINT "refunds_charge_id_charges_id_fkey" FOREIGN KEY ("charge_id") REFERENCES "charges"("id");--> statement-breakpoint
ALTER TABLE "erasures" ADD CONSTRAINT "erasures_customer_customers_id_fkey" FOREIGN KEY ("customer") REFERENCES "customers"("id");--> statement-breakpoint
ALTER TABLE "report_parts" ADD CONSTRAINT "report_parts_id_reports_id_fkey" FOREIGN KEY ("id") REFERENCES "reports"("id") ON DELETE CASCADE;--> statement-breakpoint
ALTER TABLE "conversations" ADD CONSTRAINT "conversations_customer_customers_id_fkey" FOREIGN KEY ("customer") REFERENCES "customers"("id");--> statement-breakpoint
ALTER TABLE "sessions" SET (fillfactor = 60);
