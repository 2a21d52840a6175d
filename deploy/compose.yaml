# One small server with https and voice. See docs/deploying.md.

x-app: &app
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  restart: unless-stopped
  ulimits:
    nofile: 65536
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_started
  environment:
    DATABASE_URL: postgres://mandli:${POSTGRES_PASSWORD:?set it in deploy/.env}@postgres/mandli
    REDIS_URL: redis://redis:6379/0
    MANDLI_PUBLIC_URL: https://${MANDLI_DOMAIN:?set it in deploy/.env}
    MANDLI_SECRET_KEY: ${MANDLI_SECRET_KEY:?set it in deploy/.env}
    MANDLI_TRUSTED_PROXIES: 172.29.7.0/24
    MANDLI_STUN_URLS: stun:${MANDLI_DOMAIN}:3478
    MANDLI_TURN_URLS: turn:${MANDLI_DOMAIN}:3478?transport=udp,turn:${MANDLI_DOMAIN}:3478?transport=tcp
    MANDLI_TURN_SECRET: ${MANDLI_TURN_SECRET:?set it in deploy/.env}

services:
  # Two, so that one can be restarted while the other plays on.
  app-1: *app
  app-2: *app

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: mandli
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "mandli"]
      interval: 5s
      retries: 12

  redis:
    image: redis:7
    restart: unless-stopped
    # It carries notifications, reactions and voice, none of which may be stored.
    command: ["redis-server", "--save", "", "--appendonly", "no"]

  caddy:
    image: caddy:2
    restart: unless-stopped
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    environment:
      MANDLI_DOMAIN: ${MANDLI_DOMAIN}
      MANDLI_UPSTREAMS: app-1:8000 app-2:8000
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data

  coturn:
    image: coturn/coturn:4
    restart: unless-stopped
    # It relays on thousands of ports, too many to publish one by one.
    network_mode: host
    volumes:
      - ./turnserver.conf:/etc/coturn/turnserver.conf:ro
    environment:
      TURN_PUBLIC_IP: ${TURN_PUBLIC_IP:-}
      TURN_PRIVATE_IP: ${TURN_PRIVATE_IP:-}
    # The image expands each argument in a shell. Naming the private address also allows it as a
    # peer, which it is whenever both ends of a call are relayed.
    command:
      - -c
      - /etc/coturn/turnserver.conf
      - --realm=${MANDLI_DOMAIN}
      - --static-auth-secret=${MANDLI_TURN_SECRET}
      - --relay-ip=$${TURN_PRIVATE_IP:-$$(hostname -I | cut -d' ' -f1)}
      - --external-ip=$${TURN_PUBLIC_IP:-$$(detect-external-ip)}/$${TURN_PRIVATE_IP:-$$(hostname -I | cut -d' ' -f1)}

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.7.0/24

volumes:
  caddy:
  postgres:
