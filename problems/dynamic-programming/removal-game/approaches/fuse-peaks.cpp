// Whoever uncovers a peak loses it to the opponent and takes the card behind it, so the three cards
// act as one. With no peak left, the larger end is always the best move. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    deque<long long> row;
    long long total = 0, lead = 0;
    for (long long card; cin >> card;) {
        total += card;
        while (row.size() >= 2 && row.end()[-2] <= row.back() && row.back() >= card) {
            card += row.end()[-2] - row.back();
            row.resize(row.size() - 2);
        }
        row.push_back(card);
    }
    for (int sign = 1; !row.empty(); sign = -sign) {
        lead += sign * max(row.front(), row.back());
        row.erase(row.front() > row.back() ? row.begin() : row.end() - 1);
    }
    cout << (total + lead) / 2 << '\n';
}
