// Substring Reversals: reverse a short list of pieces, and glue them now and then. O(m sqrt n).
#include <bits/stdc++.h>
using namespace std;

constexpr size_t kMostPieces = 300;

struct Piece {
    int from, length;
};

string both;           // the string when it was last glued, followed by its reverse
vector<Piece> pieces;  // the string now, as substrings of `both`

Piece mirrored(Piece piece) { return {int(both.size()) - piece.from - piece.length, piece.length}; }

// Makes a border after the first `count` letters, and returns the number of pieces before it.
int cut(int count) {
    int i = 0;
    while (count > 0) count -= pieces[i++].length;
    if (count < 0) {
        Piece& last = pieces[i - 1];
        last.length += count;
        pieces.insert(pieces.begin() + i, {last.from + last.length, -count});
    }
    return i;
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    string next;
    cin >> n >> m >> both;
    both += string(both.rbegin(), both.rend());
    pieces = {{0, n}};
    while (m--) {
        int a, b;
        cin >> a >> b;
        const int begin = cut(a - 1), end = cut(b);
        reverse(pieces.begin() + begin, pieces.begin() + end);
        for (int i = begin; i < end; ++i) pieces[i] = mirrored(pieces[i]);
        if (m == 0 || pieces.size() > kMostPieces) {
            for (int i = pieces.size(); i--;) pieces.push_back(mirrored(pieces[i]));
            next.clear();
            for (const auto [from, length] : pieces) next.append(both, from, length);
            both.swap(next);
            pieces = {{0, n}};
        }
    }
    cout << both.substr(0, n) << '\n';
}
