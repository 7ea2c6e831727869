# Builds the binary and runs it as a plain user, with its data in the /data volume.
FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked

FROM debian:bookworm-slim
RUN useradd --system minesweeper && install -d -o minesweeper /data
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /source/target/release/minesweeper /usr/bin/
USER minesweeper
WORKDIR /data
VOLUME /data
ENV MINESWEEPER_LISTEN=0.0.0.0:3000 MINESWEEPER_DATA_DIR=/data
EXPOSE 3000
HEALTHCHECK --timeout=10s --start-period=5m CMD ["minesweeper", "healthcheck"]
ENTRYPOINT ["minesweeper"]
