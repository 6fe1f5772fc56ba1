# Build from the repository's root: docker build -f apps/server/Dockerfile -t potwatch .

# The full image has the compiler that SQLite needs where no prebuilt binary fits.
FROM node:24-bookworm AS build
WORKDIR /source
COPY . .
RUN npm pack
WORKDIR /app
RUN echo '{"private":true,"allowScripts":{"better-sqlite3":true}}' > package.json \
  && npm install --omit=dev /source/potwatch-*.tgz

FROM node:24-bookworm-slim
COPY --from=build /app /app
RUN install -d -o node -g node -m 700 /data
ENV PATH=/app/node_modules/.bin:$PATH HOST=0.0.0.0 PORT=4317 DATABASE_PATH=/data/potwatch.db
USER node
WORKDIR /data
VOLUME /data
EXPOSE 4317
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/health`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["potwatch"]
CMD ["serve"]
