// Hands the count of each sum on to the sums that one more coin reaches. O(n x).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, x;
    cin >> n >> x;
    vector<int> coins(n);
    for (int& coin : coins) cin >> coin;
    sort(coins.begin(), coins.end());
    vector<long long> arriving(x + 1);
    arriving[0] = 1;
    for (int paid = 0; paid < x; ++paid) {
        while (!coins.empty() && paid + coins.back() > x) coins.pop_back();
        const long long count = arriving[paid] % 1'000'000'007;
        for (const int coin : coins) arriving[paid + coin] += count;
    }
    cout << arriving[x] % 1'000'000'007 << '\n';
}
