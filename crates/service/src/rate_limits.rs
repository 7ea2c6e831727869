//! Rate limits, kept in this process. Each is sized so that forty players behind one address never
//! meet it, and a signed-in player is not held up by a flood from a neighbour.

use std::{
    hash::Hash,
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
    time::Duration,
};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter, clock::Clock};

use crate::error::{Error, Result};

/// None when limits are off.
struct Limit<K: Hash + Eq + Clone>(Option<DefaultKeyedRateLimiter<K>>);

impl<K: Hash + Eq + Clone> Limit<K> {
    fn new(on: bool, per_minute: u32, burst: u32) -> Self {
        let quota = Quota::with_period(Duration::from_secs(60) / per_minute).zip(NonZeroU32::new(burst));
        Self(quota.filter(|_| on).map(|(quota, burst)| RateLimiter::keyed(quota.allow_burst(burst))))
    }

    fn spend(&self, key: &K) -> Result<()> {
        self.spend_many(key, 1)
    }

    fn spend_many(&self, key: &K, count: u32) -> Result<()> {
        let Some((limiter, count)) = self.0.as_ref().zip(NonZeroU32::new(count)) else { return Ok(()) };
        let outcome = limiter.check_key_n(key, count).map_err(Error::internal)?;
        outcome.map_err(|until| Error::RateLimited(until.wait_time_from(limiter.clock().now())))
    }

    fn tidy(&self) {
        if let Some(limiter) = &self.0 {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

/// One household or office has a whole IPv6 /64, so that counts as one address.
pub fn client_network(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        v4 => v4,
    }
}

pub struct RateLimits {
    pub on: bool,
    anonymous: Limit<IpAddr>,
    with_cookie: Limit<IpAddr>,
    session: Limit<String>,
    games: Limit<IpAddr>,
    games_of_session: Limit<String>,
    guests: Limit<IpAddr>,
    races: Limit<IpAddr>,
    rooms_of_session: Limit<String>,
    passwords: Limit<IpAddr>,
    guesses_from_address: Limit<(String, IpAddr)>,
    guesses: Limit<String>,
    whole_history: Limit<String>,
    synced_kilobytes: Limit<IpAddr>,
}

impl RateLimits {
    pub fn new(on: bool) -> Self {
        Self {
            on,
            anonymous: Limit::new(on, 3000, 500),
            with_cookie: Limit::new(on, 120_000, 4000),
            session: Limit::new(on, 3000, 500),
            games: Limit::new(on, 3000, 2000),
            games_of_session: Limit::new(on, 180, 100),
            guests: Limit::new(on, 60, 200),
            races: Limit::new(on, 60, 200),
            rooms_of_session: Limit::new(on, 30, 60),
            passwords: Limit::new(on, 60, 120),
            guesses_from_address: Limit::new(on, 2, 10),
            guesses: Limit::new(on, 20, 100),
            whole_history: Limit::new(on, 6, 10),
            synced_kilobytes: Limit::new(on, 2000, 200_000),
        }
    }

    pub fn anonymous(&self, address: IpAddr) -> Result<()> {
        self.anonymous.spend(&client_network(address))
    }

    /// The session's own limit comes first, so its flood does not use up its neighbours' share.
    pub fn with_cookie(&self, address: IpAddr, token_hash: &String) -> Result<()> {
        self.session.spend(token_hash)?;
        self.with_cookie.spend(&client_network(address))
    }

    pub fn new_game(&self, address: IpAddr, token_hash: Option<&String>) -> Result<()> {
        token_hash.map_or_else(|| self.new_guest(address), |hash| self.games_of_session.spend(hash))?;
        self.games.spend(&client_network(address))
    }

    pub fn new_race(&self, address: IpAddr) -> Result<()> {
        self.races.spend(&client_network(address))
    }

    /// A round costs what its games would, so a class may play in one room or in twenty.
    pub fn new_round(&self, address: IpAddr, racers: usize) -> Result<()> {
        self.games.spend_many(&client_network(address), racers as u32)
    }

    pub fn new_guest(&self, address: IpAddr) -> Result<()> {
        self.guests.spend(&client_network(address))
    }

    /// For joining a race, and whatever else changes who is in one.
    pub fn change_of_race(&self, address: IpAddr, token_hash: Option<&String>) -> Result<()> {
        match token_hash {
            Some(hash) => self.rooms_of_session.spend(hash),
            None => self.new_guest(address),
        }
    }

    /// One address runs out of tries at a name long before it could lock its owner out.
    pub fn password(&self, address: IpAddr, name_key: &String) -> Result<()> {
        self.guesses_from_address.spend(&(name_key.clone(), client_network(address)))?;
        self.passwords.spend(&client_network(address))?;
        self.guesses.spend(name_key)
    }

    /// A recovery code is too long to guess, and its owner comes with it just after running out of tries at the password.
    pub fn recovery(&self, address: IpAddr) -> Result<()> {
        self.passwords.spend(&client_network(address))
    }

    /// For requests that go through all of a player's games or bests.
    pub fn whole_history(&self, token_hash: &String) -> Result<()> {
        self.whole_history.spend(token_hash)
    }

    /// Accounts cost nothing to make, so their quotas alone would let one address fill the disk quickly.
    pub fn sync_upload(&self, address: IpAddr, bytes: usize) -> Result<()> {
        self.synced_kilobytes.spend_many(&client_network(address), bytes.div_ceil(1000) as u32)
    }

    /// Forgets the keys that are back at their full allowance.
    pub fn tidy(&self) {
        [&self.anonymous, &self.with_cookie, &self.games, &self.guests, &self.races, &self.passwords]
            .into_iter()
            .for_each(Limit::tidy);
        [&self.session, &self.games_of_session, &self.rooms_of_session, &self.guesses, &self.whole_history]
            .into_iter()
            .for_each(Limit::tidy);
        self.guesses_from_address.tidy();
        self.synced_kilobytes.tidy();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_class_behind_one_address_plays_forty_rounds_at_once_in_one_room_or_in_twenty() {
        let address = IpAddr::from([192, 0, 2, 1]);
        for (rooms, racers) in [(1, 40), (20, 2)] {
            let limits = RateLimits::new(true);
            assert!((0..rooms).all(|_| limits.new_race(address).is_ok()));
            assert!((0..rooms * 40).all(|_| limits.new_round(address, racers).is_ok()));
            assert!((0..rooms * 1000).any(|_| limits.new_round(address, racers).is_err()));
        }
    }
}
