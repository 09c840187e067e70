// Too slow: takes each card off the front of a vector, which moves the whole deck. O(n^2).
#include <iostream>
#include <numeric>
#include <vector>

int main() {
    int cards;
    std::cin >> cards;
    std::vector<long long> deck(cards);
    std::iota(deck.begin(), deck.end(), 1);
    while (deck.size() > 1) {
        deck.erase(deck.begin());
        deck.push_back(deck.front());
        deck.erase(deck.begin());
    }
    std::cout << deck.front() << '\n';
}
