// Counts in 32 bits.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    map<int, int> copies;
    int subarrays = 0;
    for (int first = 0, last = 0, different = 0; last < n; ++last) {
        different += copies[x[last]]++ == 0;
        while (different > k) different -= --copies[x[first++]] == 0;
        subarrays += last - first + 1;
    }
    cout << subarrays << '\n';
}
