// Keeps the array as a list of pieces of an older copy, of which it knows the prefix sums, and
// renews the copy when the list grows long. O(m sqrt(n)).
#include <bits/stdc++.h>
using namespace std;

struct Piece {
    int from, to;  // two gaps of the copy; it is read backwards if from > to
    int length() const { return abs(to - from); }
};
vector<Piece> pieces;

// Returns the index of the piece that starts after `count` values, cutting one if it must.
int boundary(int count) {
    int i = 0;
    for (; count > 0 && count >= pieces[i].length(); ++i) count -= pieces[i].length();
    if (count == 0) return i;
    const auto [from, to] = pieces[i];
    pieces[i].from += from < to ? count : -count;
    pieces.insert(pieces.begin() + i, Piece{from, pieces[i].from});
    return i + 1;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<long long> prefix(n + 1), fresh(n + 1);
    for (int i = 1; i <= n; ++i) cin >> prefix[i];
    partial_sum(prefix.begin(), prefix.end(), prefix.begin());
    pieces.assign(1, {0, n});
    while (m--) {
        int type, a, b;
        cin >> type >> a >> b;
        const int begin = boundary(a - 1), end = boundary(b);
        if (type == 1) {
            reverse(pieces.begin() + begin, pieces.begin() + end);
            for (int i = begin; i < end; ++i) swap(pieces[i].from, pieces[i].to);
        } else {
            long long sum = 0;
            for (int i = begin; i < end; ++i)
                sum += abs(prefix[pieces[i].to] - prefix[pieces[i].from]);
            cout << sum << '\n';
        }
        if (pieces.size() < 800) continue;
        int done = 0;
        for (const auto [from, to] : pieces) {
            const long long base = fresh[done], start = prefix[from];
            for (int i = from + 1; i <= to; ++i) fresh[++done] = base + prefix[i] - start;
            for (int i = from - 1; i >= to; --i) fresh[++done] = base + start - prefix[i];
        }
        prefix.swap(fresh);
        pieces.assign(1, {0, n});
    }
}
