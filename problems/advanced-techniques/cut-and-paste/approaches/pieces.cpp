// Keeps the string as a list of pieces of an older copy, which it renews when the list grows long.
// O(m sqrt(n)).
#include <bits/stdc++.h>
using namespace std;

vector<string_view> pieces;

// Returns the index of the piece that starts after `count` letters, cutting one if it must.
int boundary(size_t count) {
    int i = 0;
    for (; count > 0 && count >= pieces[i].size(); ++i) count -= pieces[i].size();
    if (count == 0) return i;
    pieces.insert(pieces.begin() + i, pieces[i].substr(0, count));
    pieces[i + 1].remove_prefix(count);
    return i + 1;
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    string s, fresh;
    cin >> n >> m >> s;
    pieces.assign(1, s);
    while (m--) {
        int a, b;
        cin >> a >> b;
        const int begin = boundary(a - 1), end = boundary(b);
        rotate(pieces.begin() + begin, pieces.begin() + end, pieces.end());
        if (m > 0 && pieces.size() < 200) continue;
        fresh.clear();
        for (const string_view piece : pieces) fresh += piece;
        s.swap(fresh);
        pieces.assign(1, s);
    }
    cout << s << '\n';
}
