// Brute force: tries every order of the first player's cards. The order of the rounds does not
// matter, so the second player may as well play n, ..., 2, 1.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

void play(int n, int a, int b) {
    vector<int> first(n);
    iota(first.begin(), first.end(), 1);
    do {
        int won = 0, lost = 0;
        for (int i = 0; i < n; ++i) {
            won += first[i] > n - i;
            lost += first[i] < n - i;
        }
        if (won != a || lost != b) continue;
        cout << "YES\n";
        for (const int card : first) cout << card << ' ';
        cout << '\n';
        for (int card = n; card >= 1; --card) cout << card << ' ';
        cout << '\n';
        return;
    } while (next_permutation(first.begin(), first.end()));
    cout << "NO\n";
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        int n, a, b;
        cin >> n >> a >> b;
        toolkit::give_up_if(n > 7);
        play(n, a, b);
    }
}
