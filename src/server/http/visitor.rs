//! Who is asking: a request in, and the visitor that handlers extract from it out.

use std::{
    net::IpAddr,
    sync::{Arc, OnceLock},
};

use axum::{
    extract::FromRequestParts,
    http::{header, request::Parts},
    response::{AppendHeaders, IntoResponseParts},
};
use minesweeper_service::{
    accounts::{
        caller::Caller,
        sessions::{self, Session, SessionToken},
        user_agent::UserAgent,
    },
    calendar::now_ms,
};

use super::{
    proxies::{Address, Scheme},
    session_cookie::{self, CookieSettings, SentCookie, SetCookie},
};
use crate::{
    server::{
        error::{Error, Result},
        state::Server,
    },
    ui::say,
};

/// The cookie of a session that was renewed during a request, which the guard adds to the reply.
#[derive(Clone, Default)]
pub struct Renewal(pub Arc<OnceLock<SetCookie>>);

/// Marks a request that has already counted against its address's limit.
#[derive(Clone)]
pub struct AddressCharged;

/// Extracting one spends a request of its rate limit: the session's, or else the address's.
#[derive(Clone)]
pub struct Visitor {
    pub caller: Caller,
    pub cookie: CookieSettings,
    /// The cookie that has the caller's session.
    current: Option<SentCookie>,
    parking: CookieSettings,
}

impl Visitor {
    /// Whether the caller is a guest who was parked while an account was signed in.
    pub fn is_parked_guest(&self) -> bool {
        self.current.as_ref().is_some_and(SentCookie::is_parked)
    }

    /// The cookies that sign the caller in to an account, and park a guest whose games stay out of it.
    pub fn enter(&self, token: &SessionToken, keeps_guest_games: bool) -> impl IntoResponseParts + use<> {
        let mut cookies = vec![self.cookie.set(token)];
        match self.current.as_ref().filter(|_| self.caller.guest_id().is_some()) {
            Some(guest) if !keeps_guest_games => {
                cookies.push(self.parking.set(&guest.token));
                // Under an older name, the guest's cookie could be read before the account's.
                if !guest.is_parked() && guest.name != self.cookie.name {
                    cookies.push(CookieSettings { name: guest.name.clone(), ..self.cookie }.clear());
                }
            }
            Some(guest) if guest.is_parked() => cookies.push(self.parking.clear()),
            _ => {}
        }
        AppendHeaders(cookies.into_iter().flatten())
    }

    /// For a caller whose session has ended.
    pub fn clear_cookie(&self) -> SetCookie {
        if self.is_parked_guest() { self.parking.clear() } else { self.cookie.clear() }
    }
}

/// The first of these cookies whose session this site knows.
async fn find_session<'a>(
    server: &Server,
    address: IpAddr,
    sent: &'a [SentCookie],
) -> Result<Option<(&'a SentCookie, Session)>> {
    for cookie in sent {
        let token_hash = cookie.token.hash();
        server.service.limits.with_cookie(address, &token_hash)?;
        if let Some(session) = sessions::find(&server.service.store, &token_hash).await? {
            return Ok(Some((cookie, session)));
        }
    }
    Ok(None)
}

impl FromRequestParts<Arc<Server>> for Visitor {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Result<Self> {
        let from_guard = (parts.extensions.get(), parts.extensions.get::<Scheme>(), parts.extensions.get());
        let (Some(&Address(address)), Some(&scheme), Some(Renewal(renewal))) = from_guard else {
            return Err(Error::internal("the guard did not run"));
        };
        let is_secure = scheme == Scheme::Https;
        let agent = parts.headers.get(header::USER_AGENT).and_then(|line| line.to_str().ok());
        let agent = agent.map(UserAgent::read).unwrap_or_default();
        let sent = session_cookie::sent(&parts.headers);
        let found = find_session(server, address, &sent).await?;
        if found.is_none() && parts.extensions.get::<AddressCharged>().is_none() {
            server.service.limits.anonymous(address)?;
        }
        // Where the scheme is unknown, setting the cookie again might take `Secure` off it. A renewal that
        // fails, as on a full disk, is left for a later request.
        if let Some((cookie, session)) = &found
            && session.is_due_for_renewal(now_ms())
            && scheme != Scheme::Unknown
            && sessions::renew(&server.service.store, session, agent, now_ms()).await.is_ok()
        {
            let settings = CookieSettings { name: cookie.name.clone(), is_secure };
            renewal.get_or_init(|| settings.set(&cookie.token));
        }
        let (current, session) = found.unzip();
        let name =
            session_cookie::name_to_set(&parts.headers, &sent, current.map(|cookie| cookie.name.as_str()));
        let parked_name = match current {
            Some(cookie) if cookie.is_parked() => cookie.name.clone(),
            _ => session_cookie::name_to_park(&parts.headers),
        };
        Ok(Self {
            caller: Caller { address, session, agent, say },
            cookie: CookieSettings { name, is_secure },
            current: current.cloned(),
            parking: CookieSettings { name: parked_name, is_secure },
        })
    }
}
