//! A cursor over a binary file: big-endian numbers and strings out, or an error if it is cut short.

use crate::error::{Error, Result};

#[derive(Clone, Copy)]
pub(crate) struct Bytes<'a>(pub &'a [u8]);

impl<'a> Bytes<'a> {
    pub fn take(&mut self, count: usize) -> Result<&'a [u8]> {
        self.0.split_off(..count).ok_or(Error::CutShort)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        self.take(N)?.try_into().map_err(|_| Error::CutShort)
    }

    pub fn u8(&mut self) -> Result<u8> {
        self.array().map(u8::from_be_bytes)
    }

    pub fn u16(&mut self) -> Result<u16> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn i16(&mut self) -> Result<i16> {
        self.array().map(i16::from_be_bytes)
    }

    pub fn u24(&mut self) -> Result<u32> {
        self.array().map(|[high, middle, low]| u32::from_be_bytes([0, high, middle, low]))
    }

    pub fn u32(&mut self) -> Result<u32> {
        self.array().map(u32::from_be_bytes)
    }

    pub fn u64(&mut self) -> Result<u64> {
        self.array().map(u64::from_be_bytes)
    }

    /// A string that a zero byte ends.
    pub fn terminated(&mut self) -> Result<&'a [u8]> {
        let text = self.take(self.0.iter().position(|&byte| byte == 0).ok_or(Error::CutShort)?)?;
        self.take(1).map(|_| text)
    }

    /// A string with its length in a byte before it.
    pub fn counted(&mut self) -> Result<&'a [u8]> {
        let length = self.u8()?;
        self.take(length.into())
    }

    /// So many pairs of bytes.
    pub fn pairs(&mut self, count: u16) -> Result<Vec<[u8; 2]>> {
        Ok(self.take(2 * usize::from(count))?.as_chunks().0.to_vec())
    }
}
