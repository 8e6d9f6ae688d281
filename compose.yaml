# Duet behind Caddy, with HTTPS. It needs DUET_DOMAIN, here or in a file .env: see docs/hosting.md.
name: duet

services:
  duet:
    build: .
    restart: unless-stopped
    environment:
      DUET_PUBLIC_URL: https://${DUET_DOMAIN:?set it to your domain, such as duet.example.org}
      DUET_TRUST_PROXY: "1"
      DUET_DOOR_CODE: ${DUET_DOOR_CODE:-}
    volumes:
      - data:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on:
      - duet
    environment:
      DUET_DOMAIN: ${DUET_DOMAIN}
      DUET_UPSTREAM: duet:3838
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  certificates:
