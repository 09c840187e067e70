// Divides one remainder by another.
#include <bits/stdc++.h>
using namespace std;

const int kMod = 1'000'000'007;

int main() {
    array<int, 26> seen{};
    long long length = 0, orders = 1, repeats = 1;
    for (char letter; cin >> letter;) {
        orders = orders * ++length % kMod;
        repeats = repeats * ++seen[letter - 'a'] % kMod;
    }
    cout << orders / repeats << '\n';
}
