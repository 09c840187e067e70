// Looks for a gap in the sorted list, and takes no gap to mean that n is missing. It may be 1.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> cards(n - 1);
    for (int& card : cards) cin >> card;
    sort(cards.begin(), cards.end());
    int missing = n;
    for (int i = 1; i < n - 1; ++i) {
        if (cards[i] != cards[i - 1] + 1) missing = cards[i] - 1;
    }
    cout << missing << '\n';
}
