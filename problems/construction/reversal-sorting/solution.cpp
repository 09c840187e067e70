// Reversal Sorting: selection sort. The unsorted rest is a short list of pieces of an array, which
// is rewritten after each batch of steps. O(n sqrt n).
#include <bits/stdc++.h>
using namespace std;

constexpr int kBatch = 700;

struct Piece {
    int first, last;  // indices into the array; backwards if first > last
};

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n), index_of(n + 1), rewritten;
    for (int& value : x) cin >> value;
    cout << n << '\n';
    for (int done = 0; done < n;) {
        const int stop = min(n, done + kBatch);
        for (int i = 0; i < n - done; ++i) {
            if (x[i] <= stop) index_of[x[i]] = i;
        }
        vector<Piece> pieces{{0, n - done - 1}};
        while (done < stop) {
            const int at = index_of[++done];
            int k = 0, before = 0;
            for (; 1LL * (at - pieces[k].first) * (at - pieces[k].last) > 0; ++k) {
                before += abs(pieces[k].last - pieces[k].first) + 1;
                swap(pieces[k].first, pieces[k].last);
            }
            const auto [first, last] = pieces[k];
            const int step = first < last ? 1 : -1;
            cout << done << ' ' << done + before + abs(at - first) << '\n';
            pieces[k] = {at + step, last};
            if (at == last) pieces.erase(pieces.begin() + k);
            if (at != first) pieces.insert(pieces.begin() + k++, {at - step, first});
            reverse(pieces.begin(), pieces.begin() + k);
        }
        rewritten.clear();
        for (const auto& [first, last] : pieces) {
            if (first < last) {
                rewritten.insert(rewritten.end(), x.begin() + first, x.begin() + last + 1);
            } else {
                rewritten.insert(rewritten.end(), x.rend() - first - 1, x.rend() - last);
            }
        }
        x.swap(rewritten);
    }
}
