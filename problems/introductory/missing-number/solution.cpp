// Missing Number: subtract the given numbers from 1 + 2 + ... + n. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    long long n;
    cin >> n;
    long long missing = n * (n + 1) / 2;
    for (int i = 1; i < n; ++i) {
        int card;
        cin >> card;
        missing -= card;
    }
    cout << missing << '\n';
}
