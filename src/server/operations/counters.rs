//! What the server counts as it works, and the registry that the metrics are read from.

use std::time::Duration;

use axum::http::StatusCode;
use prometheus::{
    Counter, Gauge, IntCounter, IntCounterVec, IntGauge, Registry, opts, register_counter_with_registry,
    register_gauge_with_registry, register_int_counter_vec_with_registry, register_int_counter_with_registry,
    register_int_gauge_with_registry,
};

const STATUS_CLASSES: [&str; 5] = ["1xx", "2xx", "3xx", "4xx", "5xx"];

pub struct Counters {
    pub registry: Registry,
    pub moves: IntCounter,
    pub connections: IntGauge,
    /// `None` on a site that takes no daily backups.
    pub backup_age: Option<Gauge>,
    requests: IntCounterVec,
    request_seconds: Counter,
}

impl Counters {
    pub fn new(has_backups: bool) -> prometheus::Result<Self> {
        let registry = Registry::new_custom(Some("minesweeper".to_owned()), None)?;
        let requests = register_int_counter_vec_with_registry!(
            opts!("http_requests_total", "Replies by status class."),
            &["status"],
            registry
        )?;
        // A series that is there from the start gives a true rate for its first error.
        for class in STATUS_CLASSES {
            requests.with_label_values(&[class]);
        }
        let backup_age = has_backups.then(|| {
            register_gauge_with_registry!(
                "backup_age_seconds",
                "Time since the last good daily backup.",
                registry
            )
        });
        Ok(Self {
            moves: register_int_counter_with_registry!(
                "moves_total",
                "Ranked moves acknowledged.",
                registry
            )?,
            connections: register_int_gauge_with_registry!(
                "connections",
                "Open connections, WebSockets included.",
                registry
            )?,
            backup_age: backup_age.transpose()?,
            requests,
            request_seconds: register_counter_with_registry!(
                "http_request_seconds_total",
                "Time spent on replies.",
                registry
            )?,
            registry,
        })
    }

    pub fn count_request(&self, status: StatusCode, took: Duration) {
        let class = STATUS_CLASSES[usize::from(status.as_u16() / 100).clamp(1, 5) - 1];
        self.requests.with_label_values(&[class]).inc();
        self.request_seconds.inc_by(took.as_secs_f64());
    }
}
