// Makes b multiplications for each pair. O(n b).
#include <bits/stdc++.h>
using namespace std;

int main() {
    long long n, a, b;
    cin >> n;
    while (cin >> a >> b) {
        long long result = 1;
        while (b--) result = result * a % 1'000'000'007;
        cout << result << '\n';
    }
}
