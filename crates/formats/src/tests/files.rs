//! Writes one game in every binary format that is only read, field by field from the formats' descriptions.

use crate::replays::mvf::shuffle;

pub const MOVES: &str = "0oA1 500fE1 900cD1 1500fE3 2250cE2";
pub const PLAYER: &str = "<b>Zoë";
/// 10:00 on 1 January 2026, and the game's time later.
pub const START_US: u64 = 1_767_261_600_000_000;
pub const END_US: u64 = START_US + 2_250_000;

/// Time, EVF's code for the event, and pixel.
const EVENTS: [(u32, u8, u16, u16); 15] = [
    (0, 2, 8, 8),
    (0, 3, 8, 8),
    (200, 1, 40, 9),
    (500, 4, 72, 8),
    (550, 5, 72, 8),
    (800, 2, 56, 8),
    (810, 4, 56, 8),
    (900, 3, 56, 8),
    (910, 5, 56, 8),
    (1500, 4, 72, 40),
    (1550, 5, 72, 40),
    (2000, 1, 72, 24),
    (2100, 6, 72, 24),
    (2200, 1, 73, 23),
    (2250, 7, 73, 23),
];

const BITMAP: [u8; 3] = [0b0000_1000, 0, 0b1000_0000];

fn u24(value: u32) -> [u8; 3] {
    value.to_be_bytes()[1..].try_into().unwrap()
}

fn counted(text: &str) -> Vec<u8> {
    [&[text.len() as u8], text.as_bytes()].concat()
}

/// With 32 px cells, so that the size counts.
pub fn evf(version: u8) -> Vec<u8> {
    let mut bytes = vec![version, if version == 4 { 0x88 } else { 0x80 }];
    bytes.extend((version >= 3).then_some(0));
    bytes.extend([3, 6, 0, 2, 32, 0, 0, 0, 5]);
    if version < 4 {
        bytes.extend(u24(2250));
        bytes.extend(
            format!(
                "program\0{PLAYER}\0\0\0{START_US}\0{END_US}\0XX\0{}",
                if version >= 2 { "device\0" } else { "" }
            )
            .bytes(),
        );
        bytes.extend(BITMAP);
        for (ms, code, x, y) in EVENTS {
            bytes.extend(
                [&[code][..], &u24(ms + 70), &(x * 2).to_be_bytes(), &(y * 2).to_be_bytes()].concat(),
            );
        }
        bytes.push(255);
        return bytes;
    }
    bytes.extend(
        [&2250_u32.to_be_bytes()[..], b"XX", &START_US.to_be_bytes(), &END_US.to_be_bytes()].concat(),
    );
    bytes.extend(format!("program\0converter\0gbk\0{PLAYER}\0\0\0\0\x02id").bytes());
    bytes.extend([&BITMAP[..], b"\0\x01metric\0"].concat());
    let mut last = (0, 0, 0);
    for (ms, code, x, y) in EVENTS {
        let [dx, dy] =
            [x.wrapping_sub(last.1), y.wrapping_sub(last.2)].map(|step| step.wrapping_mul(2).to_be_bytes());
        bytes.extend([&[255][..], &((ms - last.0) as u16).to_be_bytes(), &[code, 0], &dx, &dy].concat());
        // A cell's new face, and a metric.
        bytes.extend([100, 0, 1, 1, 201, 0, 39, 16, b'x', 0]);
        last = (ms, x, y);
    }
    bytes.extend([82, 0, 0]);
    bytes
}

/// FreeSweeper's is in its lucky mode.
pub fn avf(is_freesweeper: bool) -> Vec<u8> {
    let mut bytes =
        vec![if is_freesweeper { 0 } else { 52 }, 9, 9, 9, 9, 6, 5, 2, 0, 2, 1, 5, 3, 5, b'[', 77, 127];
    bytes.extend(counted("[3|W6H3M2|1.1.2026.10:00:00:000|1.10:00:02:2250|B5T3.25]"));
    bytes.extend([7; 5]);
    for (ms, code, x, y) in EVENTS {
        let code = [0, 1, 3, 5, 9, 17, 33, 65][usize::from(code)];
        bytes.extend([code, 0, (ms / 1000 + 1) as u8, x as u8, (ms % 1000 / 10) as u8, 0, 0, y as u8]);
    }
    bytes.extend(
        [&[0; 8][..], b"cs=", &[b'c'; 17], if is_freesweeper { &[0x40; EVENTS.len()] } else { &[] }].concat(),
    );
    bytes.extend(format!("RealTime: 2.25\r{PLAYER}\rMinesweeper Arbiter").bytes());
    bytes
}

/// On a known layout.
pub fn rmv(version: u8) -> Vec<u8> {
    let player = [&[0, 1][..], &counted(PLAYER)].concat();
    let board = [&((START_US / 1_000_000) as u32).to_be_bytes()[..], &[6, 3, 0, 2, 4, 0, 4, 2]].concat();
    let mut sections: Vec<&[u8]> = vec![b"Vienna", &player, &board, &[], &[0, 0, 1, 3, 5, 0, 16]];
    sections.insert(if version == 1 { 0 } else { 5 }, if version == 1 { b"3BV:5#" } else { &[0, 0] });
    let (corner, mut events) = (if version == 1 { (12, 56) } else { (0, 0) }, Vec::new());
    for &(ms, code, x, y) in &EVENTS[1..] {
        if version == 2 && ms == 2200 {
            events.extend([28, 100, 0x1f]);
        } else {
            events.extend(
                [
                    &[code][..],
                    &u24(ms),
                    &[0],
                    &(x + corner.0).to_be_bytes(),
                    &(y + corner.1).to_be_bytes(),
                    &[18, 0, 0],
                ]
                .concat(),
            );
        }
    }
    events.push(16);
    let mut bytes = [&b"*rmv\0"[..], &[version], if version == 1 { &[0; 4] } else { &[0; 6] }].concat();
    bytes.extend(sections.iter().flat_map(|section| (section.len() as u16).to_be_bytes()));
    [bytes, (events.len() as u32).to_be_bytes().to_vec(), vec![0, 0], sections.concat(), events].concat()
}

/// Time, pixel, and whether left, right and middle are down.
fn samples() -> impl Iterator<Item = (u64, u64, u64, [u64; 3])> {
    let mut held = [0; 3];
    EVENTS.into_iter().map(move |(ms, code, x, y)| {
        if code > 1 {
            held[usize::from(code - 2) / 2] = u64::from(code % 2 == 0);
        }
        (ms.into(), x.into(), y.into(), held)
    })
}

/// With a cheat.
pub fn mvf(is_wide: bool) -> Vec<u8> {
    let mut bytes = vec![b' '; if is_wide { 71 + 9 + 3 } else { 74 + 9 + 13 }];
    (bytes[0], bytes[1], bytes[27]) = (0x11, 0x4d, if is_wide { b'7' } else { b'5' });
    let data = if is_wide { 71 } else { 74 };
    bytes[data..data + 9].copy_from_slice(&[1, 1, 7, 234, 10, 0, 0, 4, 4]);
    bytes.extend(
        [
            &[0, 6, 3, 0, 2, 5, 1, 5, 3][..],
            &counted(PLAYER),
            &777_u16.to_be_bytes(),
            &u24(EVENTS.len() as u32),
        ]
        .concat(),
    );
    let size = if is_wide { 6 } else { 5 };
    for (ms, x, y, [left, right, middle]) in samples() {
        let rest = if is_wide {
            (y + 32) << 3 | (x + 32) << 14 | ms << 25
        } else {
            y << 3 | x << 12 | (ms % 1000 / 10) << 21 | (ms / 1000) << 28
        };
        let plain = right | middle << 1 | left << 2 | rest;
        let packed: u64 =
            shuffle(777, size).iter().enumerate().map(|(bit, place)| (plain >> bit & 1) << place).sum();
        bytes.extend(&packed.to_le_bytes()[..size]);
    }
    bytes
}

pub fn old_mvf() -> Vec<u8> {
    let mut bytes = vec![6, 3, 0, 2, 4, 0, 4, 2, 0, 0];
    for (ms, x, y, [left, right, middle]) in samples() {
        bytes.extend(
            [ms / 1000, ms % 1000 / 10, left | middle << 1 | right << 2, 0, x, 0, y, 0]
                .map(|byte| byte as u8),
        );
    }
    [bytes, vec![0, 2, 25], format!("{PLAYER:121}").into_bytes()].concat()
}

/// Each with the name of its reader.
pub fn all() -> Vec<(&'static str, Vec<u8>)> {
    let others = [("avf", avf(false)), ("avf", avf(true)), ("rmv", rmv(1)), ("rmv", rmv(2))];
    let clones = [mvf(false), mvf(true), old_mvf()].map(|bytes| ("mvf", bytes));
    (0..=4).map(|version| ("evf", evf(version))).chain(others).chain(clones).collect()
}
