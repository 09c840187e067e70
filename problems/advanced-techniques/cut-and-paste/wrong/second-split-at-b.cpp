// Splits off the first a - 1 letters, and then splits the rest at b, as if nothing had shifted.
#include <bits/stdc++.h>
using namespace std;

pair<string, string> split(const string& s, size_t count) {
    return {s.substr(0, count), s.substr(min(count, s.size()))};
}

int main() {
    int n, m;
    string s;
    cin >> n >> m >> s;
    while (m--) {
        int a, b;
        cin >> a >> b;
        const auto [front, rest] = split(s, a - 1);
        const auto [middle, back] = split(rest, b);
        s = front + back + middle;
    }
    cout << s << '\n';
}
