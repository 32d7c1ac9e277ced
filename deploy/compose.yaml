# A shop, its database, and Caddy for HTTPS. Copy .env.example to .env in this folder, then: docker compose up -d --build
name: tillroll

services:
  shop:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: .env
    environment:
      BOT_TOKEN: ${BOT_TOKEN:?Set BOT_TOKEN in deploy/.env}
      PUBLIC_URL: https://${DOMAIN:?Set DOMAIN in deploy/.env}
      DATABASE_URL: postgres://tillroll:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in deploy/.env}@database/tillroll
    volumes:
      - shop:/data
    depends_on:
      database:
        condition: service_healthy
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging: &logging
      driver: local

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: tillroll
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that sets a new database up listens only on its socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, tillroll]
      interval: 5s
      start_period: 1m
    shm_size: 256mb
    restart: unless-stopped
    logging: *logging

  caddy:
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN}
      SHOP: shop:3000
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped
    logging: *logging

volumes:
  shop:
  database:
  certificates:
