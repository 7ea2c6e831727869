//! Reads JSON into any type that serde can fill: text in, a value or nothing out.
//!
//! The page never shows why a text was unusable, and `serde_json`'s reader with its messages is a
//! twentieth of the size budget. So in WebAssembly the browser parses, and this walks the result.

use serde::de::DeserializeOwned;

#[cfg(not(target_arch = "wasm32"))]
pub fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json::from_str(text).ok()
}

#[cfg(target_arch = "wasm32")]
pub fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    T::deserialize(parsed::Value(js_sys::JSON::parse(text).ok()?)).ok()
}

#[cfg(target_arch = "wasm32")]
mod parsed {
    use std::fmt::Display;

    use js_sys::{Array, Object};
    use serde::de::{
        self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor, value::MapAccessDeserializer,
    };
    use wasm_bindgen::{JsCast, JsValue};

    #[derive(Debug, thiserror::Error)]
    #[error("unusable JSON")]
    pub struct Unusable;

    impl de::Error for Unusable {
        fn custom<T: Display>(_: T) -> Self {
            Self
        }
    }

    type Result<T> = std::result::Result<T, Unusable>;

    pub struct Value(pub JsValue);

    /// An array's items, or an object's keys and values in turn.
    struct Items(std::vec::IntoIter<JsValue>);

    impl Value {
        fn text(self) -> Result<String> {
            self.0.as_string().ok_or(Unusable)
        }

        /// Past 2^53 the browser has already rounded it.
        fn whole(self) -> Result<i64> {
            let number = self.0.as_f64().filter(|number| number.fract() == 0.0 && number.abs() < 9e15);
            number.map(|number| number as i64).ok_or(Unusable)
        }

        fn items(self) -> Result<Items> {
            Ok(Items(self.0.dyn_ref::<Array>().ok_or(Unusable)?.to_vec().into_iter()))
        }

        fn entries(self) -> Result<Items> {
            let object = Object::try_from(&self.0).filter(|_| !self.0.is_array()).ok_or(Unusable)?;
            Value(Object::entries(object).flat(1).into()).items()
        }

        /// A bare name, as an enum's variant without data is written, counts as a key with no value.
        fn variant(self) -> Result<Items> {
            if self.0.is_string() {
                Ok(Items(vec![self.0, JsValue::NULL].into_iter()))
            } else {
                self.entries()
            }
        }
    }

    /// Each method calls one visitor method, so that the others are never compiled.
    macro_rules! methods {
        ($($($name:ident $(($($unused:ty),*))?)|+ => |$value:ident, $visitor:ident| $body:expr;)*) => {$($(
            fn $name<V: Visitor<'de>>(self, $($(_: $unused,)*)? $visitor: V) -> Result<V::Value> {
                let $value = self;
                $body
            }
        )+)*};
    }

    type Names = &'static [&'static str];

    impl<'de> Deserializer<'de> for Value {
        type Error = Unusable;

        methods! {
            deserialize_bool => |value, visitor| visitor.visit_bool(value.0.as_bool().ok_or(Unusable)?);
            deserialize_u8 | deserialize_u16 | deserialize_u32 | deserialize_u64
                | deserialize_i8 | deserialize_i16 | deserialize_i32 | deserialize_i64
                => |value, visitor| visitor.visit_i64(value.whole()?);
            deserialize_f32 | deserialize_f64 => |value, visitor| visitor.visit_f64(value.0.as_f64().ok_or(Unusable)?);
            deserialize_char | deserialize_str | deserialize_string | deserialize_identifier
                => |value, visitor| visitor.visit_string(value.text()?);
            deserialize_option
                => |value, visitor| if value.0.is_null() { visitor.visit_none() } else { visitor.visit_some(value) };
            deserialize_unit | deserialize_unit_struct(&str) | deserialize_ignored_any
                => |_value, visitor| visitor.visit_unit();
            deserialize_newtype_struct(&str) => |value, visitor| visitor.visit_newtype_struct(value);
            deserialize_seq | deserialize_tuple(usize) | deserialize_tuple_struct(&str, usize)
                => |value, visitor| visitor.visit_seq(value.items()?);
            deserialize_map | deserialize_struct(&str, Names) => |value, visitor| visitor.visit_map(value.entries()?);
            deserialize_enum(&str, Names)
                => |value, visitor| visitor.visit_enum(MapAccessDeserializer::new(value.variant()?));
            // Untagged enums and flattened fields would need these.
            deserialize_any | deserialize_bytes | deserialize_byte_buf => |_value, _visitor| Err(Unusable);
        }
    }

    impl<'de> SeqAccess<'de> for Items {
        type Error = Unusable;

        fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
            self.0.next().map(|item| seed.deserialize(Value(item))).transpose()
        }
    }

    impl<'de> MapAccess<'de> for Items {
        type Error = Unusable;

        fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
            self.next_element_seed(seed)
        }

        fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value> {
            self.next_element_seed(seed)?.ok_or(Unusable)
        }
    }
}
