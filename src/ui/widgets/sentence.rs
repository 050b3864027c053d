use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub text: AttrValue,
}

/// Text that changes, and that the browser may translate.
///
/// A translator replaces text nodes, which Yew would go on updating unseen. So the page is marked
/// `translate="no"`, and here the key has Yew replace the whole element instead.
#[component]
pub fn Sentence(Props { text }: &Props) -> Html {
    html! { <span key={text.as_str()} translate="yes">{ text }</span> }
}
