// Offline: the effect of k reversals is a list of at most 2k + 1 pieces of the string before them.
// Composes the lists of the two halves of the operations. O(n + m log^2 m).
#include <bits/stdc++.h>
using namespace std;

struct Piece {
    int at, length;  // where it is afterwards
    int from, step;  // where its first letter was before, and 1 or -1
};

int n;

vector<Piece> read_effect(int count) {
    vector<Piece> result;
    if (count == 1) {
        int a, b;
        cin >> a >> b;
        if (a > 1) result.push_back({0, a - 1, 0, 1});
        result.push_back({a - 1, b - a + 1, b - 1, -1});
        if (b < n) result.push_back({b, n - b, b, 1});
        return result;
    }
    const vector<Piece> first = read_effect(count / 2);
    const vector<Piece> second = read_effect(count - count / 2);
    result.reserve(first.size() + second.size());
    for (Piece piece : second) {
        const auto starts_earlier = [&](const Piece& old) { return old.at <= piece.from; };
        int i = partition_point(first.begin(), first.end(), starts_earlier) - first.begin() - 1;
        for (; piece.length > 0; i += piece.step) {
            const Piece& old = first[i];
            const int offset = piece.from - old.at;
            const int length = min(piece.length, piece.step > 0 ? old.length - offset : offset + 1);
            result.push_back(
                {piece.at, length, old.from + old.step * offset, old.step * piece.step});
            piece.at += length;
            piece.length -= length;
            piece.from += piece.step * length;
        }
    }
    return result;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int m;
    string s, result;
    cin >> n >> m >> s;
    for (const Piece& piece : read_effect(m)) {
        for (int i = 0; i < piece.length; ++i) result += s[piece.from + piece.step * i];
    }
    cout << result << '\n';
}
