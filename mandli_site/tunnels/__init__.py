"""Serving through Tailscale Funnel or a Cloudflare quick tunnel."""
