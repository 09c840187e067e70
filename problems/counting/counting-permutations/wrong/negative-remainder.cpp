// Prints the signed sum as it is.
#include <bits/stdc++.h>
using namespace std;

const int kMod = 1'000'000'007;

int main() {
    int n;
    cin >> n;
    vector<long long> single(n + 1), longer(n + 1);
    single[1] = 1;
    for (int value = 2; value <= n; ++value) {
        for (int b = value; b >= 1; --b) {
            longer[b] = (-2 * single[b] - longer[b]) % kMod;
            single[b] = (single[b - 1] + longer[b - 1]) % kMod;
        }
    }
    long long total = 0, orders = 1;
    for (int b = 1; b <= n; ++b) {
        orders = orders * b % kMod;
        total = (total + orders * (single[b] + longer[b])) % kMod;
    }
    cout << total << '\n';
}
