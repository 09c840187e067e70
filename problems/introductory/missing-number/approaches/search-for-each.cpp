// Goes through the whole list once for each number. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<long long> cards(n - 1);
    for (auto& card : cards) cin >> card;
    for (int number = 1; number <= n; ++number) {
        if (count(cards.begin(), cards.end(), number) == 0) cout << number << '\n';
    }
}
