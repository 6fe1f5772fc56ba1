# Build from the repository's root: docker build -f apps/server/Dockerfile -t potwatch .

FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm pack
WORKDIR /app
# The only install script compiles the SQLite for Node 20. The one for this Node comes ready built.
RUN npm install --prefix . --omit=dev --ignore-scripts /source/potwatch-*.tgz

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
