FROM python:3.13-slim
COPY . /source
RUN pip install --no-cache-dir /source && rm -r /source \
    && useradd --uid 1000 poker && install --directory --owner poker --mode 700 /data
USER poker
WORKDIR /data
VOLUME /data
HEALTHCHECK --start-period=60s CMD ["pokerbot", "health"]
CMD ["pokerbot", "run"]
