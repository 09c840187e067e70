// A palindromic tree (eertree) has a node for each different palindrome, linked to its longest
// proper suffix that is one too. O(n) steps.
#include <bits/stdc++.h>
using namespace std;

struct Node {
    int length, link;
    array<int, 26> wrapped{};  // this palindrome with a letter on both sides
};

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    const int n = s.size();
    s = '#' + s;
    vector<Node> nodes = {{0, 1}, {-1, 1}};
    nodes.reserve(n + 2);
    for (int i = 1, last = 0; i <= n; ++i) {
        const auto wrappable = [&](int node) {
            while (s[i - 1 - nodes[node].length] != s[i]) node = nodes[node].link;
            return node;
        };
        const int inner = wrappable(last), letter = s[i] - 'a';
        if (nodes[inner].wrapped[letter] == 0) {
            const int link = nodes[wrappable(nodes[inner].link)].wrapped[letter];
            nodes[inner].wrapped[letter] = nodes.size();
            nodes.push_back({nodes[inner].length + 2, link});
        }
        last = nodes[inner].wrapped[letter];
        cout << nodes[last].length << ' ';
    }
    cout << '\n';
}
