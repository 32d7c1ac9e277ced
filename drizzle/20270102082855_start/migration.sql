CREATE TABLE "flows" (
	"hash" text PRIMARY KEY,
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
	"policy" json NOT NULL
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
	"lease_until" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "vault_keys" (
	"subject" text PRIMARY KEY,
	"key" bytea NOT NULL
);
--> statement-breakpoint
CREATE TABLE "vault_lookups" (
	"hash" bytea PRIMARY KEY,
	"subject" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "vault_values" (
	"reference" text PRIMARY KEY,
	"subject" text NOT NULL,
	"value" bytea NOT NULL
);
--> statement-breakpoint
CREATE INDEX "inbox_due" ON "inbox" ("due_at") WHERE "due_at" is not null;--> statement-breakpoint
CREATE INDEX "sessions_due" ON "sessions" ("due_at") WHERE "due_at" is not null;--> statement-breakpoint
CREATE INDEX "vault_lookups_subject" ON "vault_lookups" ("subject");--> statement-breakpoint
CREATE INDEX "vault_values_subject" ON "vault_values" ("subject");--> statement-breakpoint
ALTER TABLE "vault_values" ADD CONSTRAINT "vault_values_subject_vault_keys_subject_fkey" FOREIGN KEY ("subject") REFERENCES "vault_keys"("subject") ON DELETE CASCADE;