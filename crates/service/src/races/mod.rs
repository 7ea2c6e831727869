//! Races: rooms of players who get one board at one moment. A racer's game is the referee's; this folder
//! has who is in a room, its rounds and their standings. Replicas share it all through the database.

pub mod changes;
pub mod queries;
pub mod requests;
pub mod room;
pub mod rounds;
pub mod seats;
pub mod standings;
