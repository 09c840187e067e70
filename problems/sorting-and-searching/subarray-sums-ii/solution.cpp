// Subarray Sums II: count the earlier prefix sums that are x below the current one. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, x;
    cin >> n >> x;
    map<long long, int> occurrences;
    long long prefix = 0, matches = 0;
    while (n--) {
        ++occurrences[prefix];
        int value;
        cin >> value;
        prefix += value;
        const auto found = occurrences.find(prefix - x);
        if (found != occurrences.end()) matches += found->second;
    }
    cout << matches << '\n';
}
