use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub goal: &'static str,
    pub heading: &'static str,
    pub examples: Vec<Html>,
    /// One line for each example.
    pub notes: &'static str,
    /// One to a line.
    pub rules: &'static str,
}

/// The shape of every game's help: the goal, a worked example and the finer points.
#[component]
pub fn HelpPage(props: &Props) -> Html {
    html! {
        <div class="stack">
            <p>{ props.goal }</p>
            <h3>{ props.heading }</h3>
            <ol class="example">
                for (example, note) in props.examples.iter().zip(props.notes.lines()) {
                    <li class="row"><span class="row">{ example.clone() }</span><span class="note">{ note }</span></li>
                }
            </ol>
            <ul class="points">
                for rule in props.rules.lines() { <li>{ rule }</li> }
            </ul>
        </div>
    }
}
