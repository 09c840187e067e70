// Divides the twos and the fives out of each of the numbers 1 to n. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    long long n;
    cin >> n;
    map<long long, long long> copies{{2, 0}, {5, 0}};
    for (long long number = 1; number <= n; ++number) {
        for (auto& [prime, found] : copies) {
            for (long long rest = number; rest % prime == 0; rest /= prime) ++found;
        }
    }
    cout << min(copies[2], copies[5]) << '\n';
}
