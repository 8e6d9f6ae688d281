FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY . .
RUN npm ci --ignore-scripts && npm run build && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE /app/LICENSES.md ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/data data
COPY --from=build /app/dist dist
RUN install -d -o node -g node -m 700 /data
USER node
ENV DUET_HOST=0.0.0.0 DUET_DATA=/data
VOLUME /data
EXPOSE 3838
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.DUET_PORT || process.env.PORT || 3838}/healthz`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/apps/cli/main.js"]
CMD ["serve"]
