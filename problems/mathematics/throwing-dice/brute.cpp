// Brute force: plays out every sequence of throws, until its sum reaches or passes n.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

long long n, sequences = 0;

void throw_from(int sum) {
    sequences += sum == n;
    for (int face = 1; face <= 6 && sum < n; ++face) throw_from(sum + face);
}

int main() {
    cin >> n;
    toolkit::give_up_if(n > 22);
    throw_from(0);
    cout << sequences << '\n';
}
