# Build it from the root of the checkout: docker build -f deploy/Dockerfile -t tillroll .
FROM node:24-trixie-slim AS package
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp

FROM node:24-trixie-slim
# Backups need a pg_dump that is no older than the server in compose.yaml.
RUN apt-get update && apt-get install --yes --no-install-recommends postgresql-client-17 && rm -rf /var/lib/apt/lists/*
RUN --mount=from=package,source=/tmp,target=/package \
    npm install --global /package/tillroll-*.tgz && npm cache clean --force && \
    install -d -o node -g node -m 700 /data
USER node
WORKDIR /data
ENV DATA_DIR=/data HOST=0.0.0.0 PORT=3000
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=15s --timeout=5s --start-period=2m \
    CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["tillroll"]
CMD ["start"]
