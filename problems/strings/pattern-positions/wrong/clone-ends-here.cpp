// Gives a clone the place at which it is made, though its strings ended earlier too.
#include <bits/stdc++.h>
using namespace std;

struct State {
    array<int, 26> go;  // 0 for no edge
    int link, length, first_end;
};
vector<State> states{{{}, -1, 0, 0}};

// Appends letter c to the text whose state is `last`, and returns the state of the longer text.
int extend(int last, int c) {
    const int added = states.size(), length = states[last].length + 1;
    states.push_back({{}, 0, length, length});
    int v = last;
    for (; v != -1 && states[v].go[c] == 0; v = states[v].link) states[v].go[c] = added;
    if (v == -1) return added;
    const int target = states[added].link = states[v].go[c];
    if (states[target].length == states[v].length + 1) return added;
    const int clone = states.size();
    states.push_back(states[target]);
    states[clone].length = states[v].length + 1;
    states[clone].first_end = length;
    states[target].link = states[added].link = clone;
    for (; v != -1 && states[v].go[c] == target; v = states[v].link) states[v].go[c] = clone;
    return added;
}

int first_position(const string& pattern) {
    int v = 0;
    for (const char letter : pattern) {
        v = states[v].go[letter - 'a'];
        if (v == 0) return -1;
    }
    return states[v].first_end - pattern.size() + 1;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    string text;
    int k;
    cin >> text >> k;
    int last = 0;
    for (const char letter : text) last = extend(last, letter - 'a');
    while (k--) {
        string pattern;
        cin >> pattern;
        cout << first_position(pattern) << '\n';
    }
}
