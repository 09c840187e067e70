// Raab Game I: against 1, 2, ..., n, play the first a + b cards rotated by a. O(n) for each game.
#include <bits/stdc++.h>
using namespace std;

void print_cards(const vector<int>& cards) {
    for (const int card : cards) cout << card << ' ';
    cout << '\n';
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t;
    cin >> t;
    while (t--) {
        int n, a, b;
        cin >> n >> a >> b;
        if (a + b > n || (a == 0) != (b == 0)) {
            cout << "NO\n";
            continue;
        }
        vector<int> cards(n);
        iota(cards.begin(), cards.end(), 1);  // 1, 2, ..., n
        cout << "YES\n";
        print_cards(cards);
        rotate(cards.begin(), cards.begin() + a, cards.begin() + a + b);
        print_cards(cards);
    }
}
