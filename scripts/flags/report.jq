# Questions about a report of `samebits flags`.

def advises($words; $function): any(.advice[]; (.message | contains($words)) and any(.functions[]; . == $function));
def inexact($function): advises("round correctly"; $function);
def rewritten($function): advises("optimisation"; $function);

def result:
    if .status == "identical" then "identical"
    elif .status == "error" then "could not run"
    elif .causes == [] then "unknown"
    else .causes | join(" ") end;

def agrees($expected; $guilty; $code):
    result == $expected
    and (.culprits | join(" ")) == (if $guilty == "-" then "" else $guilty end)
    and $code == {identical: 0, diverged: 1, error: 3}[.status]
    and (.mend != null) == (.status == "diverged");

def code: if . == [] then "" else "`" + join(" ") + "`" end;

def row($where; $option; $command): [
    ([if $option == "rustflags" then "rustc" else empty end, $command] | code),
    $where,
    (if .causes == [] then result else .causes | join(", ") end),
    (if .status == "error" then "" elif .divergence then "differs" else "same" end),
    ([if any(.guilty_sets[]; .by_default) then "default" else empty end, (.culprits | code | select(. != ""))] | join(", with ")),
    ([("remove", "add") as $verb | (.mend[$verb] // []) | select(. != []) | "\($verb) \(code)"] | join(", "))
] | "| " + join(" | ") + " |";
