//! Every sentence of the page, in Korean and English side by side. One that lacks a language fails
//! to compile.

/// Declares `name: "한국어", "English";` as a method of [`Lang`]. With arguments, as in
/// `name(who): "{who}{이/가} …"`, the method fills the template in.
macro_rules! texts {
    ($($name:ident $(($($argument:ident),+))?: $korean:literal, $english:literal;)+) => {
        impl super::Lang {
            $(texts!(@method $name $(($($argument),+))? $korean $english);)+
        }

        #[test]
        fn every_template_uses_exactly_its_arguments() {
            $(for template in [$korean, $english] {
                super::template::assert_fits(template, &[$($(stringify!($argument)),+)?]);
            })+
        }
    };
    (@method $name:ident $korean:literal $english:literal) => {
        pub fn $name(self) -> &'static str {
            self.pick($korean, $english)
        }
    };
    (@method $name:ident ($($argument:ident),+) $korean:literal $english:literal) => {
        pub fn $name(self, $($argument: &dyn std::fmt::Display),+) -> String {
            super::template::fill(self.pick($korean, $english), &[$((stringify!($argument), $argument)),+])
        }
    };
}

mod baseball;
mod common;
mod menus;
mod mukjjippa;
mod online;
mod template;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    Korean,
    English,
}

impl Lang {
    /// From a tag such as `ko-KR`.
    pub fn of_browser(tag: &str) -> Self {
        if tag.split('-').next() == Some("ko") { Self::Korean } else { Self::English }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Korean => Self::English,
            Self::English => Self::Korean,
        }
    }

    fn pick(self, korean: &'static str, english: &'static str) -> &'static str {
        match self {
            Self::Korean => korean,
            Self::English => english,
        }
    }
}
