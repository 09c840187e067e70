// Finding Patterns: one pass of the text through the Aho-Corasick automaton. O(n + 26 m).
#include <bits/stdc++.h>
using namespace std;

array<int, 26> go[500'001];  // node 0 is the root

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    string text;
    int k;
    cin >> text >> k;

    int nodes = 1;
    vector<int> ends(k);  // the node of each pattern
    for (int& node : ends) {
        string pattern;
        cin >> pattern;
        for (const char letter : pattern) {
            int& child = go[node][letter - 'a'];
            if (child == 0) child = nodes++;
            node = child;
        }
    }

    vector<int> link(nodes);
    for (queue<int> todo({0}); !todo.empty(); todo.pop()) {
        const int node = todo.front();
        for (int c = 0; c < 26; ++c) {
            const int fallback = node == 0 ? 0 : go[link[node]][c];
            if (const int child = go[node][c]; child != 0) {
                link[child] = fallback;
                todo.push(child);
            } else {
                go[node][c] = fallback;
            }
        }
    }

    vector<bool> seen(nodes);
    int node = 0;
    for (const char letter : text) {
        node = go[node][letter - 'a'];
        for (int suffix = node; !seen[suffix]; suffix = link[suffix]) seen[suffix] = true;
    }
    for (const int end : ends) cout << (seen[end] ? "YES\n" : "NO\n");
}
