# From the repository's root: docker build --file deploy/Dockerfile .
FROM python:3.13-slim

# For drawing names in Indian scripts on an evening's recap.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends fonts-noto-core fonts-noto-color-emoji \
    && rm -r /var/lib/apt/lists/*

COPY . /source
RUN pip install --no-cache-dir --constraint /source/constraints.txt "/source" \
    && rm -r /source \
    && useradd --system mandli \
    && install --directory --owner mandli --mode 700 /data

USER mandli
ENV MANDLI_DATA=/data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --start-period=30s \
    CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/healthz', timeout=5)"]
CMD ["mandli", "serve"]
