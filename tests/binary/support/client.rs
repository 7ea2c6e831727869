//! A client that keeps its own cookie, as curl would. It follows no redirect, unpacks nothing, and makes a
//! new connection for each request, since a kept one would be stale after a restart.

use std::{
    collections::BTreeMap,
    io::{BufRead, BufReader, Write},
    net::TcpStream,
    sync::Mutex,
    time::Duration,
};

use serde_json::{Value, json};
use ureq::{
    Agent,
    http::{HeaderMap, Request},
};

use super::threads::TIMEOUT;

pub const PASSWORD: &str = "correct horse";
/// The header with which a browser posts a form.
pub const FORM: (&str, &str) = ("content-type", "application/x-www-form-urlencoded");

pub struct Reply {
    pub status: u16,
    /// The body as it was sent.
    pub bytes: Vec<u8>,
    pub text: String,
    /// Null unless the reply says that it is JSON.
    pub json: Value,
    headers: HeaderMap,
}

impl Reply {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name).map(|value| value.to_str().unwrap())
    }

    /// A header that may come in several lines.
    pub fn list(&self, name: &str) -> String {
        self.headers.get_all(name).iter().map(|value| value.to_str().unwrap()).collect::<Vec<_>>().join(", ")
    }

    /// The JSON of a reply that must have this status.
    #[track_caller]
    pub fn expect(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{:.500}", self.text);
        self.json.clone()
    }

    /// It must be this error, with a message in words and nothing else.
    #[track_caller]
    pub fn expect_error(&self, status: u16, error: &str) {
        let found = self.expect(status);
        let message = found["message"].as_str().unwrap_or_default();
        assert_eq!(found, json!({"error": error, "message": message}));
        assert!(message.contains(char::is_alphanumeric), "{found}");
    }
}

pub struct Client {
    /// The server's host and port.
    pub address: String,
    pub timeout: Duration,
    cookie: Mutex<String>,
}

impl Client {
    pub fn new(address: &str) -> Self {
        Self { address: address.to_owned(), timeout: TIMEOUT, cookie: Mutex::default() }
    }

    /// Another client that starts with this one's cookie, for the server at this address.
    pub fn copy_to(&self, address: &str) -> Self {
        Self { cookie: Mutex::new(self.cookie()), ..Self::new(address) }
    }

    /// As `name=value`, or empty.
    pub fn cookie(&self) -> String {
        self.cookie.lock().unwrap().clone()
    }

    /// The content type is JSON unless the headers say otherwise.
    pub fn try_request(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &str,
    ) -> Result<Reply, ureq::Error> {
        let cookie = self.cookie();
        let mut all_headers = BTreeMap::from([("content-type", "application/json")]);
        if !cookie.is_empty() {
            all_headers.insert("cookie", cookie.as_str());
        }
        for &(name, value) in headers {
            all_headers.insert(name, value);
        }
        let mut request = Request::builder().method(method).uri(format!("http://{}{path}", self.address));
        for (name, value) in all_headers {
            request = request.header(name, value);
        }

        let agent = Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None)
            .max_redirects(0)
            .timeout_global(Some(self.timeout))
            .build()
            .new_agent();
        let mut response = if method == "GET" {
            agent.run(request.body(()).unwrap())?
        } else {
            agent.run(request.body(body).unwrap())?
        };
        let bytes = response.body_mut().with_config().read_to_vec()?;

        let mut reply = Reply {
            status: response.status().as_u16(),
            text: String::from_utf8_lossy(&bytes).into_owned(),
            bytes,
            json: Value::Null,
            headers: response.headers().clone(),
        };
        if reply.header("content-type") == Some("application/json") {
            reply.json = serde_json::from_str(&reply.text).unwrap();
        }
        if let Some(cookie) = reply.header("set-cookie") {
            *self.cookie.lock().unwrap() = cookie.split(';').next().unwrap().to_owned();
        }
        Ok(reply)
    }

    pub fn request(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &str) -> Reply {
        self.try_request(method, path, headers, body)
            .unwrap_or_else(|error| panic!("{method} {path}: {error}"))
    }

    pub fn get(&self, path: &str) -> Reply {
        self.get_with(path, &[])
    }

    pub fn get_with(&self, path: &str, headers: &[(&str, &str)]) -> Reply {
        self.request("GET", path, headers, "")
    }

    pub fn send(&self, method: &str, path: &str, body: &Value) -> Reply {
        self.request(method, path, &[], &body.to_string())
    }

    pub fn send_empty(&self, method: &str, path: &str) -> Reply {
        self.request(method, path, &[], "")
    }

    pub fn post(&self, path: &str, body: &Value) -> Reply {
        self.send("POST", path, body)
    }

    /// Posts a form, and goes on to the page that it leads to, as a browser does.
    pub fn submit(&self, path: &str, form: &str) -> Reply {
        let reply = self.request("POST", path, &[FORM], form);
        if reply.status == 303 { self.get(reply.header("location").unwrap()) } else { reply }
    }

    /// Sends only the head of a request, and leaves the connection to the caller.
    pub fn send_head(&self, method: &str, path: &str, headers: &[(&str, &str)]) -> BufReader<TcpStream> {
        let mut lines = vec![
            format!("{method} {path} HTTP/1.1"),
            format!("host: {}", self.address),
            format!("cookie: {}", self.cookie()),
        ];
        lines.extend(headers.iter().map(|(name, value)| format!("{name}: {value}")));
        let head = lines.join("\r\n") + "\r\n\r\n";
        let mut stream = TcpStream::connect(self.address.as_str()).unwrap();
        stream.set_read_timeout(Some(self.timeout)).unwrap();
        stream.write_all(head.as_bytes()).unwrap();
        BufReader::new(stream)
    }

    /// The status with which a game's WebSocket handshake is answered.
    pub fn handshake(&self, id: &str, headers: &[(&str, &str)]) -> u16 {
        let mut all_headers = vec![
            ("connection", "Upgrade"),
            ("upgrade", "websocket"),
            ("sec-websocket-version", "13"),
            ("sec-websocket-key", "AAAAAAAAAAAAAAAAAAAAAA=="),
        ];
        all_headers.extend_from_slice(headers);
        read_status(&mut self.send_head("GET", &format!("/api/v1/games/{id}/socket"), &all_headers))
    }

    pub fn try_sign_up(&self, name: &str) -> Reply {
        self.post("/api/v1/accounts", &json!({"name": name, "password": PASSWORD}))
    }

    #[track_caller]
    pub fn sign_up(&self, name: &str) {
        self.try_sign_up(name).expect(201);
    }

    pub fn sign_in(&self, name: &str, password: &str) -> Reply {
        self.post("/api/v1/session", &json!({"name": name, "password": password}))
    }

    /// With the code in an earlier reply.
    pub fn recover(&self, name: &str, reply: &Value) -> Reply {
        let code = &reply["recovery_code"];
        self.post(
            "/api/v1/recovery",
            &json!({"name": name, "recovery_code": code, "new_password": "battery staple"}),
        )
    }

    /// The path of its own profile.
    pub fn profile(&self) -> String {
        format!("/players/{}", self.get("/api/v1/me").expect(200)["player"].as_str().unwrap())
    }
}

/// Reads the head of a reply from a connection, and gives its status.
pub fn read_status(connection: &mut BufReader<TcpStream>) -> u16 {
    let head: Vec<String> =
        connection.lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
    head[0].split(' ').nth(1).unwrap().parse().unwrap()
}
