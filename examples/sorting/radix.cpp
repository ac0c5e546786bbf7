#include <numeric>
#include <vector>

std::vector<int> solution(std::vector<int> numbers) {
    std::vector<int> sorted(numbers.size());
    for (int shift = 0; shift < 32; shift += 8) {
        std::size_t starts[257] = {};
        for (int number : numbers)
            starts[(number >> shift & 255) + 1]++;
        std::partial_sum(starts, starts + 257, starts);
        for (int number : numbers)
            sorted[starts[number >> shift & 255]++] = number;
        numbers.swap(sorted);
    }
    return numbers;
}
